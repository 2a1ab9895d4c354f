#pragma once

#include "app/narration/narrator.h"
#include "engine/timeline/timeline.h"
#include "tests/engine/support/replies.h"
#include "tests/gui/support/scenechecks.h"

#include <gtest/gtest.h>

namespace keyglass::test {

// Runs lines, and gives the pictures of the last one's steps.
class PictureTest : public testing::Test {
protected:
    void run(std::initializer_list<std::string> lines)
    {
        for (const std::string& line : lines) {
            recording = timeline.record({wordsOf(line)}).recording;
            EXPECT_EQ(findFlaw(*recording), "") << line;
        }
    }

    std::size_t lastStep() const { return recording->moments.size() - 1; }

    template <typename Kind>
    std::size_t stepOf() const
    {
        const auto& moments = recording->moments;
        const auto found = std::ranges::find_if(moments, isOneOf<Kind>, &Moment::step);
        if (found == moments.end())
            throw std::runtime_error("the command has no such step");
        return static_cast<std::size_t>(found - moments.begin());
    }

    Scene scene(std::string_view view, std::size_t position) const
    {
        return sceneOf(*findView(view), *recording, position, viewState);
    }

    Caption caption(std::size_t position) const
    {
        const Moment& moment = recording->moments[position];
        return narrate(moment.step, moment.sim, recording->input);
    }

    // Both throw if there is none.
    static Shape withId(const Scene& scene, const QString& id) { return found(shapeWithId(scene, id), id); }
    static Shape withText(const Scene& scene, const QString& text) { return found(shapeWithText(scene, text), text); }

    void click(const Shape& shape)
    {
        const auto& knob = std::get<SetKnob>(shape.action);
        viewState.knobs.insert(knob.name, knob.value);
    }

    Timeline timeline;
    RecordingPtr recording;
    ViewState viewState;

private:
    static Shape found(const Shape* shape, const QString& name)
    {
        if (shape == nullptr)
            throw std::runtime_error("no shape: " + name.toStdString());
        return *shape;
    }
};

} // namespace keyglass::test
