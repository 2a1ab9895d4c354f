#pragma once

#include "engine/store/simulation.h"

#include <QComboBox>

namespace keyglass {

class MainWindow;

// A choice among the profiles, for a page that runs simulations of its own.
class ServerChoice : public QComboBox {
public:
    ServerChoice(const Setup& initial, QWidget* parent);

    // The initial one, on the chosen server.
    Setup setup() const;

private:
    Setup m_initial;
};

// The setup, on the server that the window's sandbox has now.
Setup onWindowsServer(const Setup& setup, const MainWindow& window);

} // namespace keyglass
