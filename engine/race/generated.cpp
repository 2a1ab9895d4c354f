#include "engine/race/generated.h"

#include "engine/lab/filler.h"

namespace keyglass {
namespace {

class GeneratedTrace final : public Trace {
public:
    GeneratedTrace(std::vector<Phase> phases, std::uint64_t seed) : m_phases(std::move(phases)), m_seeds(seed)
    {
        for (const Phase& phase : m_phases)
            m_total += phase.traffic.requests;
    }

    void read(Batch& batch) override
    {
        for (; m_made < m_total && !batch.isFull(); ++m_made) {
            while (m_made == m_phaseEnd)
                begin(m_phases[m_nextPhase++]);
            batch.add(m_names.with(m_source.next()));
        }
    }

    double progress() const override { return static_cast<double>(m_made) / static_cast<double>(m_total); }

private:
    void begin(const Phase& phase)
    {
        m_source = RequestSource(phase.traffic, m_seeds.next());
        m_names = NumberedText(phase.prefix);
        m_phaseEnd += phase.traffic.requests;
    }

    std::vector<Phase> m_phases;
    Random m_seeds;
    RequestSource m_source{{}, 0};
    NumberedText m_names{""};
    std::size_t m_nextPhase = 0;
    std::uint64_t m_made = 0;
    std::uint64_t m_phaseEnd = 0;
    std::uint64_t m_total = 0;
};

} // namespace

std::unique_ptr<Trace> generateTrace(std::vector<Phase> phases, std::uint64_t seed)
{
    return std::make_unique<GeneratedTrace>(std::move(phases), seed);
}

} // namespace keyglass
