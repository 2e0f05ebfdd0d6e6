#include "core/formats/Zip.h"

#include "core/formats/Extract.h"

#include <zip.h>

namespace pairmark {

Zip::Zip(const QString& path)
    : m_archive(zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr), zip_discard)
{
    list();
}

Zip::Zip(QByteArray bytes)
    : m_bytes(std::move(bytes))
    , m_archive(nullptr, zip_discard)
{
    zip_source_t* source =
        zip_source_buffer_create(m_bytes.constData(), zip_uint64_t(m_bytes.size()), 0, nullptr);
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_archive) {
        zip_source_free(source);
    }
    list();
}

void Zip::list()
{
    if (!m_archive) {
        throw Unreadable::damaged();
    }
    // Larger than any limit, and small enough to add up.
    constexpr zip_uint64_t hugeSize = 1ULL << 40;
    const auto count = zip_uint64_t(zip_get_num_entries(m_archive.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(m_archive.get(), index, ZIP_FL_ENC_GUESS, &stat) != 0) {
            throw Unreadable::damaged();
        }
        const QString name = QString::fromUtf8(stat.name).replace(u'\\', u'/');
        if (!name.endsWith(u'/')) {
            m_entries.push_back({name, qint64(std::min(stat.size, hugeSize)), index});
        }
    }
}

QByteArray Zip::read(const Entry& entry) const
{
    const std::scoped_lock lock(m_mutex);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
    if (!file) {
        const int code = zip_error_code_zip(zip_get_error(m_archive.get()));
        throw code == ZIP_ER_NOPASSWD ? Unreadable::locked() : Unreadable::damaged();
    }
    // Asking for one byte more shows up a false size, and has the checksum tested.
    QByteArray bytes(entry.size + 1, Qt::Uninitialized);
    const bool isWhole =
        zip_fread(file.get(), bytes.data(), zip_uint64_t(bytes.size())) == entry.size
        && zip_fread(file.get(), &bytes.back(), 1) == 0;
    if (!isWhole) {
        throw Unreadable::damaged();
    }
    bytes.chop(1);
    return bytes;
}

Parts Zip::parts(qint64 maxBytes) const
{
    return [this, maxBytes](const QString& name) {
        const auto entry = std::ranges::find(m_entries, name, &Entry::name);
        if (entry != m_entries.end() && entry->size > maxBytes) {
            throw Unreadable(
                Tr::tr("it unpacks to more than the limit of %L1 MB").arg(maxBytes / 1'000'000));
        }
        return entry == m_entries.end() ? QByteArray() : read(*entry);
    };
}

QByteArray zipped(const std::vector<std::pair<QString, QByteArray>>& files)
{
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    // The archive lets go of the memory when it is closed.
    zip_source_keep(memory.get());
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    bool isWhole = archive != nullptr;
    for (const auto& [name, bytes] : files) {
        isWhole = isWhole
                  && zip_file_add(archive, name.toUtf8().constData(),
                                  zip_source_buffer(archive, bytes.constData(),
                                                    zip_uint64_t(bytes.size()), 0),
                                  ZIP_FL_ENC_UTF_8)
                         >= 0;
    }
    zip_stat_t facts{};
    if (!isWhole || zip_close(archive) != 0 || zip_source_stat(memory.get(), &facts) != 0
        || zip_source_open(memory.get()) != 0) {
        throw Error(Error::Kind::Storage, Tr::tr("The archive could not be made."));
    }
    QByteArray result(qsizetype(facts.size), Qt::Uninitialized);
    zip_source_read(memory.get(), result.data(), facts.size);
    zip_source_close(memory.get());
    return result;
}

} // namespace pairmark
