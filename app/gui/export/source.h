#pragma once

#include "app/gui/export/bands.h"
#include "app/gui/present/talk.h"
#include "app/gui/widgets/transcript.h"

namespace keyglass {

// What is exported from: a sandbox page, or a talk of one side or two.
struct Source {
    // Empty on a page that has neither.
    static std::optional<Source> in(const QWidget& window);

    Player& player() const { return sides.front().player; }
    Stage& stage() const { return sides.front().stage; }
    // The command on screen, counted from 1. It is 0 if there is none, or if it is an incident's set-up.
    std::size_t commandNumber() const;
    // The step on screen as it is there: with its selection, zoom and proportions.
    Still shownStep() const;

    std::vector<Side> sides;
    // Null for a sandbox page.
    const Talk* talk = nullptr;
    QWidget& owner;
    std::function<void(const QString&, Transcript::Tone)> tell;
};

} // namespace keyglass
