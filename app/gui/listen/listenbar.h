#pragma once

#include <QCoreApplication>
#include <QFrame>

class QLabel;
class QToolButton;

namespace keyglass {

class Sandbox;

// Shown above the console for as long as clients can connect: where, and how many have.
class ListenBar : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ListenBar)

public:
    ListenBar(Sandbox& sandbox, QWidget* parent);

    static QString addressText(std::uint16_t port);

private:
    void refresh();

    Sandbox& m_sandbox;
    QLabel* m_address;
    QLabel* m_status;
    QToolButton* m_stop;
    std::size_t m_clients = 0;
};

} // namespace keyglass
