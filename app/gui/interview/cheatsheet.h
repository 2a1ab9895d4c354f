#pragma once

#include "app/gui/interview/coach.h"
#include "app/gui/interview/pane.h"

namespace keyglass::interview {

// One A4 page in the current language. Leaves any old file whole if it fails. Returns an error message, or an empty
// string.
QString saveCheatSheet(const Acts& sections, const QString& path);

// The page as it will print.
class SheetPane : public Pane {
    Q_OBJECT

public:
    SheetPane(Coach& coach, QWidget* parent);

protected:
    void fill() override;

private:
    void save();

    Acts m_sections;
    std::function<QString()> m_notice;
    bool m_failed = false;
};

} // namespace keyglass::interview
