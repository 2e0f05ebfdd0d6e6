#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

struct zip;

namespace pairmark {

/// The parts of a zipped document by name. One that is missing is empty.
using Parts = std::function<QByteArray(const QString& name)>;

/// Reads a ZIP archive's entries into memory, from any thread. Nothing is ever unpacked to disk.
class Zip {
public:
    struct Entry {
        QString name;
        qint64 size = 0; ///< Unpacked. read() holds the entry to it.
        quint64 index = 0;
    };

    explicit Zip(const QString& path);
    explicit Zip(QByteArray bytes);

    /// Without folders.
    const std::vector<Entry>& entries() const { return m_entries; }
    QByteArray read(const Entry& entry) const;
    /// Valid while the archive is.
    Parts parts(qint64 maxBytes) const;

private:
    void list();

    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    std::vector<Entry> m_entries;
    mutable std::mutex m_mutex;
};

/// Of these files, each a name and its bytes.
QByteArray zipped(const std::vector<std::pair<QString, QByteArray>>& files);

} // namespace pairmark
