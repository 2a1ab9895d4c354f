#pragma once

#include <QCoreApplication>

namespace keyglass {

// The translation context of this folder's messages.
class CoreText {
    Q_DECLARE_TR_FUNCTIONS(CoreText)
};

} // namespace keyglass
