#pragma once

#include "app/gui/present/body.h"
#include "app/gui/present/differences.h"

#include <array>

class QFrame;

namespace keyglass {

class FitLabel;
class LineChart;
class Talk;

// Two sides in two columns, with whatever differs marked.
class PairBody : public Body {
    Q_OBJECT

public:
    // Two pictures at once are too small for a projector, so the figures come first.
    enum class Mode : std::uint8_t { Figures, Left, Right, Pictures };

    PairBody(Talk& talk, QWidget* parent);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

    void setScale(qreal unit, bool roomy) override;
    void refresh() override;
    QString summary() const override { return m_summary; }

private:
    struct Tile {
        QFrame* frame = nullptr;
        FitLabel* name = nullptr;
        FitLabel* value = nullptr;
    };

    struct Column {
        QWidget* whole = nullptr;
        FitLabel* title = nullptr;
        QWidget* figures = nullptr;
        std::array<Tile, mostPairedFigures> tiles;
        LineChart* chart = nullptr;
        FitLabel* sentence = nullptr;
        FitLabel* reply = nullptr;
    };

    Column makeColumn(const Side& side);
    // Both return the names of what differs.
    QStringList showFigures();
    QStringList showReplies();
    void showCharts();

    Talk& m_talk;
    std::array<Column, 2> m_columns;
    Mode m_mode = Mode::Figures;
    qreal m_unit = 1;
    QString m_summary;
};

} // namespace keyglass
