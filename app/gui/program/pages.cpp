#include "app/gui/program/pages.h"

#include "app/gui/course/coursepage.h"
#include "app/gui/export/exportmenu.h"
#include "app/gui/interview/interviewpage.h"
#include "app/gui/listen/listening.h"
#include "app/gui/planner/plannerpage.h"
#include "app/gui/present/presenter.h"
#include "app/gui/race/racepage.h"

namespace keyglass {

void addPages(MainWindow& window, const Setup& setup, const QString& dataFolder)
{
    addCoursePage(window, dataFolder);
    addListening(window);
    addPresenting(window);
    addRacePage(window);
    planner::addPlannerPage(window, setup, dataFolder);
    interview::addInterviewPage(window, dataFolder);
    addExporting(window);
}

} // namespace keyglass
