#pragma once

#include <QColor>

namespace keyglass {

// One colour means one thing everywhere. None is the only cue: a label, a hatch or an outline goes with it.
struct Theme {
    bool dark = false;
    QColor window;
    QColor card;
    QColor line;
    QColor text;
    QColor muted;
    // What the current step is about.
    QColor accent;
    QColor accentSoft;
    QColor onAccent;

    QColor neutral; // pointers, buckets and anything else without a meaning of its own
    QColor header;
    QColor name;
    QColor payload;
    QColor ttl;
    QColor victim; // dead, doomed or refused
    QColor victimSoft;
    QColor ideal; // what an exact algorithm would do

    QColor console;
    QColor consoleField;

    static const Theme& light();
    static const Theme& night();
};

// From `from` at 0 to `to` at 1.
QColor mix(const QColor& from, const QColor& to, qreal share);

} // namespace keyglass
