#pragma once

#include <QElapsedTimer>
#include <QString>

#include <atomic>
#include <cstdio>

// Output as UTF-8, in colour where a terminal shows it, and Ctrl-C.
namespace keyglass {

enum class Style : std::uint8_t { Plain, Step, Faint, Error, Hint };

bool isTerminal(std::FILE* stream);
// True if the stream takes escape sequences for moving the cursor.
bool isCapableTerminal(std::FILE* stream);

// Chinese characters take two. Negative if the text has control characters.
int columnsOf(const QString& text);
// The lead and the text, broken between words to fit the terminal, if standard output is one.
QString paragraph(const QString& lead, const QString& text);

// The text as it looks in that style on standard output.
QString styled(const QString& text, Style style);
void print(std::FILE* stream, const QString& text);
// To standard output.
void printLine(const QString& line, Style style = Style::Plain);
// To standard error.
void printNote(const QString& line);
// Prints the note and returns the exit status of a failure.
int failWith(const QString& message);

// From then on, Ctrl-C sets the flag and does not end the program. Whoever acts on it clears it.
void catchInterrupts();
std::atomic<bool>& interrupted();

// Shows how far a long input has come, once it has taken a moment, and leaves no trace.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(double done);
    void clear();

private:
    QElapsedTimer m_sinceDrawn;
    bool m_visible = false;
};

} // namespace keyglass
