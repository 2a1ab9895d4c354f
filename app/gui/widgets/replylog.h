#pragma once

#include "app/gui/sandbox/place.h"

#include <QObject>

#include <map>

namespace keyglass {

class Sandbox;

// The latest commands of a sandbox with their replies, by the number of the input. The timeline keeps no replies.
class ReplyLog : public QObject {
public:
    ReplyLog(const Sandbox& sandbox, QObject* parent);

    // Empty if it is not known.
    Exchange at(std::size_t number) const;

private:
    void note(const Conversation& conversation);

    std::map<std::size_t, Exchange> m_exchanges;
};

} // namespace keyglass
