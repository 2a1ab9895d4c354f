#pragma once

#include <QSplitter>

namespace keyglass {

// Columns side by side. Tab reaches the divider, and Left, Right, Home and End move it.
class Splitter : public QSplitter {
    Q_OBJECT

public:
    explicit Splitter(QWidget* parent) : QSplitter(parent) {}

protected:
    QSplitterHandle* createHandle() override;
};

} // namespace keyglass
