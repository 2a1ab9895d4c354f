#pragma once

#include <QCoreApplication>

namespace keyglass {

// The translation context of this folder's messages.
class CliText {
    Q_DECLARE_TR_FUNCTIONS(CliText)
};

} // namespace keyglass
