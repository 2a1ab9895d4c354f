#include "tests/gui/collections/fixture.h"

namespace keyglass::test {
namespace {

class ThreadsTest : public PictureTest {
protected:
    std::string_view viewAt(std::size_t position) const { return viewFor(*recording, position)->name; }

    static QRectF barOf(const Scene& scene, const QString& start)
    {
        const auto found = std::ranges::find_if(scene, [&](const Shape& shape) { return shape.tip.startsWith(start); });
        return found == scene.end() ? QRectF() : found->rect;
    }
};

TEST_F(ThreadsTest, DelIsALongBarAndUnlinkASliverFollowedByTheSameWorkInTheBackground)
{
    run({"SIM BUILD a HASH 100000", "DEL a", "SIM BUILD b HASH 100000", "UNLINK b"});
    const Scene shapes = scene("threads", lastStep());
    const QRectF del = barOf(shapes, "DEL a");
    const QRectF unlink = barOf(shapes, "UNLINK b");
    const QRectF freeing = barOf(shapes, "freeing b");
    EXPECT_GT(del.width(), 50 * unlink.width());
    EXPECT_GE(unlink.left(), del.right());
    EXPECT_GE(freeing.left(), unlink.right());
    EXPECT_NEAR(freeing.width(), del.width(), 1);
    EXPECT_GT(withId(shapes, "latency.blocking").rect.width(), 100 * withId(shapes, "latency.lazy").rect.width());

    const Nanoseconds blocked = timeline.present().threads.blockingDeletions.back().blocked;
    EXPECT_EQ(withId(shapes, "pile.count").text, "requests held up: " + QString::number(blocked / 100'000));
}

TEST_F(ThreadsTest, TheQueueDrainsAsTimePasses)
{
    run({"SIM BUILD big HASH 100000", "UNLINK big"});
    EXPECT_NE(shapeWithText(scene("threads", lastStep()), "UNLINK big  ≈ 4 µs"), nullptr);
    const qreal full = withId(scene("threads", lastStep()), "queue.left").rect.width();
    run({"SIM ADVANCE 5ms"});
    const qreal partly = withId(scene("threads", lastStep()), "queue.left").rect.width();
    EXPECT_GT(partly, 0);
    EXPECT_LT(partly, full);
    run({"SIM ADVANCE 1s"});
    EXPECT_EQ(withId(scene("threads", lastStep()), "queue.job").text, "empty");
    EXPECT_EQ(viewAt(stepOf<step::BackgroundFinished>()), "threads");
}

TEST_F(ThreadsTest, AHugeStringShowsWhyItStayedOnTheMainThread)
{
    run({"SIM BUILD big HASH 1000", "UNLINK big", "SETRANGE blob 49999999 x", "UNLINK blob"});
    const Scene shapes = scene("threads", lastStep());
    EXPECT_EQ(withId(shapes, "effort.value").text, "effort 1");
    EXPECT_TRUE(withId(shapes, "effort.subject").text.startsWith("blob"));
    EXPECT_TRUE(caption(stepOf<step::ValueFreed>()).reason.startsWith("Its effort of 1 is not above 64"));
    EXPECT_EQ(viewAt(lastStep()), "threads");
}

TEST_F(ThreadsTest, TheStageComesForASlowDelAndNotForAQuickOne)
{
    run({"SIM BUILD big HASH 100000", "DEL big"});
    EXPECT_EQ(viewAt(stepOf<step::Unlinked>()), "object");
    EXPECT_EQ(viewAt(stepOf<step::ValueFreed>()), "threads");
    EXPECT_FALSE(barOf(scene("threads", stepOf<step::ValueFreed>()), "DEL big").isNull());
    EXPECT_EQ(viewAt(lastStep()), "threads");
    run({"HSET small a 1", "DEL small"});
    EXPECT_EQ(viewAt(stepOf<step::ValueFreed>()), "object");
    EXPECT_EQ(viewAt(lastStep()), "object");
}

TEST_F(ThreadsTest, ExpiryAndEvictionShareTheMainLane)
{
    run({"SIM FILL 100 TTL 1s", "SIM ADVANCE 2s", "SIM FILL 100",
         "CONFIG SET maxmemory-policy allkeys-lru maxmemory 5kb"});
    const Scene shapes = scene("threads", lastStep());
    const QRectF lane = withId(shapes, "main").rect;
    EXPECT_TRUE(lane.contains(barOf(shapes, "expiry")));
    EXPECT_TRUE(lane.contains(barOf(shapes, "eviction")));
}

TEST_F(ThreadsTest, ALazyFlushIsNotSaidToFreeAnything)
{
    run({"SIM FILL 10", "FLUSHALL ASYNC"});
    EXPECT_EQ(caption(stepOf<step::Flushed>()).sentence,
              "The flush swaps in empty tables: 10 keys gone at once, and nothing freed yet.");
    EXPECT_EQ(viewAt(lastStep()), "threads");
}

} // namespace
} // namespace keyglass::test
