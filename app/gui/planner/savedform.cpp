#include "app/gui/planner/savedform.h"

#include "app/core/datafolder.h"
#include "app/core/otherservers.h"
#include "app/core/textfile.h"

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

SavedForm loadForm(const QString& path)
{
    const QJsonDocument saved = QJsonDocument::fromJson(readFile(path).bytes);
    const QJsonArray groups = saved[u"groups"_s].toArray();
    Form form{answersIn(saved[u"machine"_s], machineInputs())};
    form.groups.resize(std::clamp<std::size_t>(groups.size(), 1, mostGroups));
    for (qsizetype index = 0; Answers& group : form.groups)
        group = answersIn(groups.at(index++), groupInputs());
    return {form, findProfile(saved[u"server"_s].toString().toStdString())};
}

const Profile& SavedForm::serverToOpenOn(const Profile& ofSandbox) const
{
    const Profile& wanted = server != nullptr && &ofSandbox == &profiles().front() ? *server : ofSandbox;
    const auto policy = form.machine.find("policy");
    if (policy == form.machine.end() || policyNames(wanted).contains(policy->second))
        return wanted;
    const Profile* owner = ownerOfPolicy(policy->second.toStdString());
    return owner != nullptr ? *owner : wanted;
}

QString saveForm(const QString& path, const Form& form, const Profile& server)
{
    QJsonArray groups;
    for (const Answers& group : form.groups)
        groups += objectOf(group);
    const QJsonObject saved{{u"version"_s, 1},
                            {u"server"_s, QString::fromUtf8(server.name)},
                            {u"machine"_s, objectOf(form.machine)},
                            {u"groups"_s, groups}};
    return keepFile(path, QJsonDocument(saved).toJson());
}

} // namespace keyglass::planner
