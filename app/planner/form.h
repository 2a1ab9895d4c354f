#pragma once

#include "app/planner/fields.h"

#include <map>

namespace keyglass::planner {

// What was typed, by the input's name. An input that is absent has its fallback.
using Answers = std::map<std::string_view, QString>;

QString textOf(const Input& input, const Answers& answers);

struct Form {
    Answers machine;
    std::vector<Answers> groups{{}};
};

struct Reading {
    const Input* input = nullptr;
    // From 1; 0 for an input of the machine.
    std::size_t group = 0;
    QString text;
    bool isFallback = false;
    // One of these is empty.
    QString meaning;
    QString error;
};

struct FormReading {
    // Null if there is none.
    const Reading* firstMistake() const;
    bool isValid() const { return firstMistake() == nullptr && error.isEmpty(); }

    Workload workload;
    // Of the inputs that apply.
    std::vector<Reading> readings;
    // About the groups taken together.
    QString error;
};

FormReading readForm(const Form& form, const Profile& server);

} // namespace keyglass::planner
