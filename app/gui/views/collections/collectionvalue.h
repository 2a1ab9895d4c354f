#pragma once

#include "app/gui/views/budget.h"
#include "app/gui/views/objectpanels.h"

// A hash, list, set or sorted set in the Object view: closed beside its key, or opened over the whole stage.
namespace keyglass {

// Knobs that start with this are about one value, and mean nothing for another.
constexpr QStringView valueKnobPrefix = u"value.";

// The robj, and one box for all that it points to.
void drawCollectionValue(Canvas& canvas, const QRectF& block, const Shot& shot, const Object& value,
                         const ValueLook& look);
// That box alone, with the button that opens it.
void drawCollectionBody(Canvas& canvas, const QString& id, const QRectF& row, const Shot& shot, const Object& value,
                        bool inKeyspace);
// Where a value was, at the step that queues it for the background thread.
void drawHandedOver(Canvas& canvas, const QRectF& block, std::uint64_t bytes);
// What the robj's ptr field holds.
QString collectionPointer(const Simulation& sim, const Object& value);
// What its largest block, or a quicklist's first listpack, asked the allocator for.
std::uint64_t collectionRequest(const Simulation& sim, const Object& value);
ValueBudget collectionBudget(const Simulation& sim, const Object& value);

// True for a collection, unless the step is about its key's own blocks or the user has asked for those.
bool showsInside(const Subject& subject);
void layOutInside(Canvas& canvas, const Subject& subject);

} // namespace keyglass
