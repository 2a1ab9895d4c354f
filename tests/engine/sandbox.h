#pragma once

#include "engine/store/step.h"
#include "tests/engine/support/replies.h"

#include <gtest/gtest.h>

namespace keyglass::test {

// Keeps every step and progress report.
struct Recorder : Observer {
    bool wantsSteps() const override { return true; }
    void onStep(const Step& step, const Simulation& /*sim*/) override { steps.push_back(step); }
    void onStepsLeftOut() override { leftOut = true; }
    void onProgress(double done, const Simulation& /*sim*/) override { progress.push_back(done); }

    template <typename Kind>
    std::vector<Kind> all() const
    {
        std::vector<Kind> found;
        for (const Step& step : steps) {
            if (const Kind* detail = step.as<Kind>())
                found.push_back(*detail);
        }
        return found;
    }

    std::vector<Step> steps;
    std::vector<double> progress;
    bool leftOut = false;
};

// A simulation that is driven by lines of text.
class Sandbox : public ::testing::Test {
protected:
    // Runs lines that must succeed.
    void given(std::initializer_list<std::string> lines)
    {
        for (const std::string& line : lines) {
            const Reply reply = run(sim, line);
            EXPECT_FALSE(reply.isError()) << line << ": " << reply.text;
        }
    }

    std::string reply(std::string_view line) { return describe(run(sim, line)); }
    std::int64_t number(std::string_view line) { return run(sim, line).number; }
    std::int64_t info(std::string_view field) { return infoNumber(run(sim, "INFO"), field); }

    Recorder watch(std::string_view line)
    {
        Recorder recorder;
        execute(sim, wordsOf(line), &recorder);
        return recorder;
    }

    ::testing::AssertionResult fails(std::string_view line, std::string_view reason)
    {
        const Reply reply = run(sim, line);
        if (reply.isError() && reply.text.find(reason) != std::string::npos)
            return ::testing::AssertionSuccess();
        return ::testing::AssertionFailure() << line << " replied " << describe(reply);
    }

    Simulation sim;
};

} // namespace keyglass::test
