#include "app/gui/views/subject.h"

#include "app/gui/views/view.h"
#include "engine/store/keyspace.h"

namespace keyglass {
namespace {

Spot spotOf(const Step& step)
{
    if (const auto* block = step.as<step::Allocated>()) {
        if (block->part == step::Part::Name)
            return Spot::Name;
        return block->part == step::Part::Entry ? Spot::Entry : Spot::LooseValue;
    }
    if (const auto* built = step.as<step::ObjectBuilt>())
        return built->reason == step::ObjectBuilt::Reason::ExpirySlot ? Spot::Value : Spot::LooseValue;
    if (const auto* resize = step.as<step::TableResized>())
        return resize->table == Table::Keyspace ? Spot::KeyTable : Spot::ExpiresTable;
    if (isOneOf<step::LookedUp, step::Unlinked>(step))
        return Spot::Bucket;
    if (isOneOf<step::DeadlineChecked, step::DeadlineSet>(step))
        return Spot::TtlEntry;
    if (isOneOf<step::IntegerRewritten, step::WrittenInPlace, step::SdsGrown, step::ValueSwapped>(step))
        return Spot::Value;
    if (isOneOf<step::SharedIntegerUsed, step::CollectionCreated>(step))
        return Spot::LooseValue;
    return isOneOf<step::Linked>(step) ? Spot::Links : Spot::None;
}

} // namespace

Subject::Subject(const Shot& of, const KeyRef& ref)
    : shot(of), db(of.sim.databases[static_cast<std::size_t>(ref.database)]), name(ref.name),
      id(findKey(of.sim, ref.database, ref.name)), key(id == noEntry ? nullptr : &db.keys[id]),
      inFocus(of.database() == ref.database && of.step().focus.name == name),
      focus(inFocus ? of.step().focus : Focus{}), spot(inFocus ? spotOf(of.step()) : Spot::None)
{
    // A conversion's old form is freed without a step of its own, so it may be gone from the state already.
    if (stepHere<step::Converted>() != nullptr)
        focus.looseValue.reset();
}

} // namespace keyglass
