#pragma once

#include <QCoreApplication>

namespace keyglass::planner {

// The translation context of this folder's messages.
class PlanText {
    Q_DECLARE_TR_FUNCTIONS(PlanText)
};

} // namespace keyglass::planner
