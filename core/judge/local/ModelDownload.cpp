#include "core/judge/local/ModelDownload.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/judge/protocols/HttpClient.h"

#include <QCryptographicHash>
#include <QDir>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QStandardPaths>

namespace pairmark {
namespace {

constexpr qint64 megabyte = 1'000'000;

int statusOf(const QNetworkReply& network)
{
    return network.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

QByteArray checksumOf(QFile& file, Monitor& monitor)
{
    ProgressMeter meter(monitor, Tr::tr("Checking the download, in MB"), file.size() / megabyte);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    file.seek(0);
    for (QByteArray block; !(block = file.read(megabyte)).isEmpty();) {
        hash.addData(block);
        meter.update(file.pos() / megabyte);
    }
    return hash.result().toHex();
}

} // namespace

QString RecommendedModel::offer() const
{
    return Tr::tr("%1 is a free model (Apache-2.0 licence) that needs about 6 GB of memory. The "
                  "download is "
                  "2.5 GB, from %2 to %3.")
        .arg(name, url.host(), shownPath(path));
}

RecommendedModel recommendedModel()
{
    // One revision, so that the checksum goes on being true.
    const QUrl url(u"https://huggingface.co/Qwen/Qwen3-4B-GGUF/resolve/"
                   "bc640142c66e1fdd12af0bd68f40445458f3869b/Qwen3-4B-Q4_K_M.gguf"_s);
    const QDir data(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    return {u"Qwen3 4B"_s, url, "7485fe6f11af29433bc51cab58009521f205840f5b4ae3a32fa7f92e8534fdf5",
            data.filePath(u"models/"_s + url.fileName())};
}

void downloadModel(const RecommendedModel& model, Monitor& monitor)
{
    const auto& [name, url, checksum, path] = model;
    makeFolder(QFileInfo(path).path());
    QFile part(path + u".part"_s);
    const auto writeError = [&] {
        return Error(
            Error::Kind::Storage,
            Tr::tr("Cannot write %1: %2.").arg(shownPath(part.fileName()), part.errorString()));
    };
    if (!part.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered)) {
        throw writeError();
    }
    QNetworkAccessManager manager;
    QNetworkRequest request(url);
    request.setRawHeader("Range", "bytes=" + QByteArray::number(part.size()) + '-');
    request.setTransferTimeout(60'000);
    QNetworkReply* network = manager.get(request);
    waitUntil([&] { return network->isFinished() || network->bytesAvailable() > 0; }, monitor);
    if (statusOf(*network) == 200 || statusOf(*network) == 416) {
        part.resize(0); // The server cannot go on from there.
    }

    const qint64 start = part.size();
    const qint64 promised = network->header(QNetworkRequest::ContentLengthHeader).toLongLong();
    ProgressMeter meter(monitor, Tr::tr("Downloading, in MB"), promised / megabyte);
    waitUntil(
        [&] {
            if (statusOf(*network) / 100 == 2 && network->bytesAvailable() > 0
                && part.write(network->readAll()) < 0) {
                throw writeError();
            }
            meter.update((part.size() - start) / megabyte);
            return network->isFinished();
        },
        monitor);
    // Qt does not always report a connection that closes early.
    if (const bool hasFailed = network->error() != QNetworkReply::NoError;
        hasFailed || part.size() - start < promised) {
        throw Error(Error::Kind::Judge,
                    Tr::tr("The download stopped (%1); start it again to go on.")
                        .arg(hasFailed ? network->errorString() : Tr::tr("the connection closed")));
    }
    if (checksumOf(part, monitor) != checksum) {
        part.remove();
        throw Error(Error::Kind::Judge, Tr::tr("What %1 sent is not the published model, as its "
                                               "checksum shows; download it again.")
                                            .arg(url.host()));
    }
    if (!part.rename(path)) {
        throw writeError();
    }
}

} // namespace pairmark
