#pragma once

#include "app/gui/scene/canvas.h"
#include "engine/timeline/recording.h"

#include <QHash>

namespace keyglass {

// What the user has done to the views, as against the simulation.
struct ViewState {
    std::optional<KeyRef> selected;
    QHash<QString, qint64> knobs;
};

// Everything that a view's picture is derived from.
struct Shot {
    const Recording& recording;
    std::size_t position;
    // The step's own state or, after the last step, that state with the clock run on.
    const Simulation& sim;
    const ViewState& view;

    const Step& step() const { return recording.moments[position].step; }

    template <typename Kind>
    const Kind* as() const
    {
        return step().as<Kind>();
    }

    // This step or the nearest before it in the same input.
    template <typename Kind>
    const Kind* latest() const
    {
        for (std::size_t index = position + 1; index-- > 0;) {
            if (const Kind* found = recording.moments[index].step.as<Kind>())
                return found;
        }
        return nullptr;
    }

    int database() const { return step().focus.database; }
    const Database& db() const { return sim.databases[static_cast<std::size_t>(database())]; }
    KeyRef keyRef(KeyId id) const { return {database(), db().keys[id].name.toString()}; }
    // The key to show and mark: the selected one, else the one that the step or the command is about, else the newest.
    std::optional<KeyRef> subject() const;
    // noEntry unless it exists, in the step's database.
    KeyId subjectId() const;
};

// A shape id that follows a key from scene to scene.
QString idOf(QStringView prefix, const Database& db, KeyId id);

} // namespace keyglass
