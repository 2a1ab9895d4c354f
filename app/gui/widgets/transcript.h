#pragma once

#include "app/gui/sandbox/news.h"

#include <QPlainTextEdit>

namespace keyglass {

// The commands and replies so far. Clicking one asks to replay it.
class Transcript : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Command, Reply, Error, Hint, Note, Client };

    explicit Transcript(QWidget* parent);

    void addConversation(const Conversation& conversation);
    // It leaves the view where it is while the user looks at the past.
    void addNews(const News& news);
    void addReply(const Exchange& exchange);
    // Text that belongs to no input.
    void addLine(const QString& text, Tone tone) { append(text, tone, 0); }
    // Marks the input on screen, if the user is looking at the past. 0 marks none.
    void mark(std::size_t number);

Q_SIGNALS:
    void inputClicked(std::size_t number);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void append(const QString& text, Tone tone, std::size_t number);
    void appendExchanges(const std::vector<Exchange>& exchanges);
    void showFlood(const Flood& flood);
    void removeLastLine();
    void appendReply(const Exchange& exchange);
    void showLatest();
    void strikeOutAfter(std::size_t number);
    std::size_t inputAt(QPoint point) const;

    std::size_t m_marked = 0;
    // The first input of the flood whose summary is the last line, or 0.
    std::size_t m_floodOnLastLine = 0;
};

} // namespace keyglass
