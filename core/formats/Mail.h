#pragma once

#include "core/formats/Extract.h"

#include <vector>

namespace pairmark {

namespace limits {
inline constexpr qint64 mailBytes = 100'000'000;
inline constexpr std::size_t attachments = 100;
} // namespace limits

/// An e-mail, or a web page that was saved in the same form.
struct Mail {
    struct Attachment {
        QString name;
        QByteArray bytes;
    };

    QString senderName;
    QString senderAddress;
    Extract body;                        ///< Without a message that it quotes at its end.
    std::vector<Attachment> attachments; ///< Without pictures that are part of the body.
};

Mail readMail(const QByteArray& bytes);

} // namespace pairmark
