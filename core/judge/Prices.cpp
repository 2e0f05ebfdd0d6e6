#include "core/judge/Prices.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Json.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace pairmark {
namespace {

QString ownTablePath()
{
    return QFileInfo(QSettings().fileName()).dir().filePath(u"prices.json"_s);
}

Json ownTable()
{
    if (!QFileInfo::exists(ownTablePath())) {
        return Json::object();
    }
    Json table = parseJson(readFile(ownTablePath())).value_or(Json());
    const auto isValid = [](const Json& entry) {
        return numberAt(entry, "/input").value_or(-1) >= 0
               && numberAt(entry, "/output").value_or(-1) >= 0
               && numberAt(entry, "/cached").value_or(0) >= 0
               && numberAt(entry, "/cacheWrite").value_or(0) >= 0;
    };
    if (!table.is_object() || !std::ranges::all_of(std::as_const(table), isValid)) {
        throw inputError(
            Tr::tr("%1 must give each model an “input” and an “output” price; mend or delete it.")
                .arg(shownPath(ownTablePath())));
    }
    return table;
}

} // namespace

double Price::costUsd(const Usage& usage) const
{
    const qint64 plain =
        std::max<qint64>(0, usage.inputTokens - usage.cachedTokens - usage.cacheWriteTokens);
    return (double(plain) * input + double(usage.cachedTokens) * cachedInput
            + double(usage.cacheWriteTokens) * cacheWrite + double(usage.outputTokens) * output)
           / 1e6;
}

QMap<QString, Price> priceTable()
{
    Json table = jsonResource(u":/prices.json"_s);
    table.update(ownTable());
    QMap<QString, Price> prices;
    for (const auto& entry : table.items()) {
        const double input = entry.value().at("input");
        // Where a provider counts writes to its cache, they cost a quarter more.
        prices.insert(QString::fromStdString(entry.key()),
                      {.input = input,
                       .cachedInput = numberAt(entry.value(), "/cached").value_or(input),
                       .cacheWrite = numberAt(entry.value(), "/cacheWrite").value_or(1.25 * input),
                       .output = entry.value().at("output")});
    }
    return prices;
}

std::optional<Price> findPrice(const QString& model)
{
    static const QRegularExpression date(uR"(-\d{4}-?\d{2}-?\d{2}$)"_s);
    const QMap<QString, Price> prices = priceTable();
    // Gemini lists its models with this prefix.
    static const QRegularExpression prefix(u"^models/"_s);
    const auto found = prices.constFind(
        prices.contains(model) ? model : QString(model).remove(prefix).remove(date));
    return found == prices.cend() ? std::nullopt : std::optional(*found);
}

void setPrice(const QString& model, double input, double output, std::optional<double> cachedInput)
{
    for (const double usd : {input, output, cachedInput.value_or(0)}) {
        if (!std::isfinite(usd) || usd < 0) {
            throw inputError(Tr::tr("A price cannot be negative."));
        }
    }
    Json table = ownTable();
    table[model.toStdString()] = {
        {"input", input}, {"cached", cachedInput.value_or(input)}, {"output", output}};
    makeFolder(QFileInfo(ownTablePath()).path());
    writeFile(ownTablePath(), QByteArray::fromStdString(table.dump(2)));
}

} // namespace pairmark
