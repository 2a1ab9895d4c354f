#include "app/core/textfile.h"
#include "tests/fuzz/mutator.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

using namespace keyglass;
using namespace Qt::StringLiterals;

namespace {

const fuzz::Target& chosenTarget()
{
    static const fuzz::Target& chosen = []() -> const fuzz::Target& {
        const std::string name = qgetenv("KEYGLASS_FUZZ_TARGET").toStdString();
        const auto found = std::ranges::find(fuzz::targets(), name, &fuzz::Target::name);
        fuzz::demand(found != fuzz::targets().end(), "KEYGLASS_FUZZ_TARGET must name a target");
        return *found;
    }();
    return chosen;
}

void write(const QString& path, const QByteArray& bytes)
{
    const QString error = writeFile(path, bytes);
    fuzz::demand(error.isEmpty(), error.toStdString());
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these by name.

// Writes the target's seeds and dictionary into the current folder, before libFuzzer looks for them there.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    QDir().mkpath(u"corpus"_s);
    int number = 0;
    for (const std::string& seed : chosenTarget().seeds())
        write(u"corpus/seed-%1"_s.arg(++number), QByteArray::fromStdString(seed));
    QByteArray dictionary;
    for (const std::string& word : chosenTarget().words())
        dictionary += "\"\\x" + QByteArray::fromStdString(word).toHex(' ').replace(" ", "\\x") + "\"\n";
    write(u"dictionary"_s, dictionary);
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed)
{
    if (seed % 2 == 0)
        return LLVMFuzzerMutate(data, size, room);
    static fuzz::Mutator mutator(chosenTarget());
    mutator.reseed(seed);
    std::string input(data, size);
    mutator.edit(input);
    return input.copy(data, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    chosenTarget().run({data, size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
