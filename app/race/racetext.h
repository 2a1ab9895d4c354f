#pragma once

#include <QCoreApplication>

namespace keyglass {

// The translation context of this folder's messages.
class RaceText {
    Q_DECLARE_TR_FUNCTIONS(RaceText)
};

// A bad option or trace, in words for the user.
struct RaceError : std::exception {
    explicit RaceError(QString text) : message(std::move(text)) {}

    QString message;
};

} // namespace keyglass
