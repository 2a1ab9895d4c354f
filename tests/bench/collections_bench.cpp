#include "app/gui/keylist/keylist.h"
#include "app/gui/scene/scenepainter.h"
#include "app/gui/views/view.h"
#include "engine/timeline/timeline.h"
#include "tests/engine/support/replies.h"

#include <QCoreApplication>
#include <QImage>
#include <QPainter>
#include <benchmark/benchmark.h>

namespace keyglass::test {
namespace {

Scene objectScene(const Recording& recording)
{
    Canvas canvas(Canvas::minimumSize, Theme::light());
    layOutObject(canvas, {recording, recording.moments.size() - 1, recording.moments.back().sim, {}});
    return canvas.takeScene();
}

RecordingPtr aMillionElements(const std::string& type)
{
    return Timeline().record({wordsOf("SIM BUILD big " + type + " 1000000")}).recording;
}

void layOutAMillion(benchmark::State& state, const char* type)
{
    const RecordingPtr recording = aMillionElements(type);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(objectScene(*recording));
}

void paintAMillion(benchmark::State& state, const char* type)
{
    const Scene scene = objectScene(*aMillionElements(type));
    QImage image(Canvas::minimumSize.toSize(), QImage::Format_ARGB32_Premultiplied);
    while (state.KeepRunning()) {
        image.fill(Qt::white);
        QPainter painter(&image);
        paintScene(painter, scene);
    }
}

void rankAMillionKeys(benchmark::State& state, KeyOrder order)
{
    Timeline timeline;
    timeline.run({wordsOf("DEBUG POPULATE 1000000")});
    while (state.KeepRunning())
        benchmark::DoNotOptimize(rankKeys(timeline.present(), 0, order));
}

// The CPU time is that of the window's thread alone.
void refreshTheKeyList(benchmark::State& state)
{
    Timeline timeline;
    timeline.run({wordsOf("DEBUG POPULATE 1000000")});
    KeyList list(nullptr);
    list.resize(Canvas::minimumSize.toSize());
    list.show();
    while (state.KeepRunning()) {
        list.showState(timeline.present(), 0, std::nullopt);
        while (!list.isUpToDate())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

BENCHMARK(refreshTheKeyList)->Iterations(20);
BENCHMARK_CAPTURE(layOutAMillion, hash, "HASH");
BENCHMARK_CAPTURE(layOutAMillion, list, "LIST");
BENCHMARK_CAPTURE(layOutAMillion, set, "SET");
BENCHMARK_CAPTURE(layOutAMillion, zset, "ZSET");
BENCHMARK_CAPTURE(paintAMillion, hash, "HASH");
BENCHMARK_CAPTURE(paintAMillion, list, "LIST");
BENCHMARK_CAPTURE(paintAMillion, set, "SET");
BENCHMARK_CAPTURE(paintAMillion, zset, "ZSET");
BENCHMARK_CAPTURE(rankAMillionKeys, bytes, KeyOrder{});
BENCHMARK_CAPTURE(rankAMillionKeys, name, KeyOrder{KeyColumn::Name});

} // namespace
} // namespace keyglass::test
