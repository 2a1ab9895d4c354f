#include "app/gui/planner/savedform.h"

#include "app/core/textfile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

Answers answersIn(const QJsonValue& saved, std::span<const Input> inputs)
{
    Answers answers;
    for (const Input& input : inputs) {
        if (const QString text = saved[QString::fromUtf8(input.name)].toString(); !text.isEmpty())
            answers[input.name] = text;
    }
    return answers;
}

QJsonObject objectOf(const Answers& answers)
{
    QJsonObject object;
    for (const auto& [name, text] : answers)
        object[QString::fromUtf8(name)] = text;
    return object;
}

} // namespace

Form loadForm(const QString& path)
{
    const QJsonDocument saved = QJsonDocument::fromJson(readFile(path).bytes);
    const QJsonArray groups = saved[u"groups"_s].toArray();
    Form form{answersIn(saved[u"machine"_s], machineInputs())};
    form.groups.resize(std::clamp<std::size_t>(groups.size(), 1, mostGroups));
    for (qsizetype index = 0; Answers& group : form.groups)
        group = answersIn(groups.at(index++), groupInputs());
    return form;
}

QString saveForm(const QString& path, const Form& form)
{
    QJsonArray groups;
    for (const Answers& group : form.groups)
        groups += objectOf(group);
    const QJsonObject saved{{u"version"_s, 1}, {u"machine"_s, objectOf(form.machine)}, {u"groups"_s, groups}};
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, QJsonDocument(saved).toJson());
}

} // namespace keyglass::planner
