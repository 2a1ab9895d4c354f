#pragma once

#include <QString>

#include <vector>

// The workloads that need no file, in the current language.
namespace keyglass {

struct Story {
    enum class Kind : std::uint8_t { Preset, Sample, Generated };

    Kind kind;
    QString name;
    QString title;
    QString description;
};

std::vector<Story> stories();
// "samples, scan, hotset, loop"
QString storyNames(Story::Kind kind);

} // namespace keyglass
