#include "core/formats/Mail.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/formats/Html.h"

// GLib has a member of this name, and Qt a macro.
#undef signals
#include <gmime/gmime.h>

#include <memory>
#include <mutex>

namespace pairmark {
namespace {

template <typename Object>
auto owned(Object* object)
{
    return std::unique_ptr<Object, void (*)(gpointer)>(object, g_object_unref);
}

/// Null if it is of another type.
template <typename Derived>
Derived* objectAs(void* object, GType type)
{
    return object && g_type_check_instance_is_a(static_cast<GTypeInstance*>(object), type) != 0
               ? static_cast<Derived*>(object)
               : nullptr;
}

QByteArray contentOf(GMimePart* part)
{
    const auto stream = owned(g_mime_stream_mem_new());
    if (GMimeDataWrapper* content = g_mime_part_get_content(part)) {
        g_mime_data_wrapper_write_to_stream(content, stream.get());
    }
    const GByteArray* bytes = g_mime_stream_mem_get_byte_array(
        objectAs<GMimeStreamMem>(stream.get(), GMIME_TYPE_STREAM_MEM));
    return QByteArrayView(bytes->data, bytes->len).toByteArray();
}

/// Somebody else's words, with the line that says whose.
QString withoutQuotedEnd(const QString& text)
{
    QStringList lines = text.trimmed().split(u'\n');
    const auto isQuoted = [](const QString& line) {
        return line.startsWith(u'>') || line.trimmed().isEmpty();
    };
    const qsizetype own =
        std::ranges::find_if_not(lines.crbegin(), lines.crend(), isQuoted).base() - lines.cbegin();
    if (own > 0 && own < lines.size() && lines[own - 1].trimmed().endsWith(u':')) {
        lines.resize(own - 1);
    }
    return lines.join(u'\n').trimmed();
}

Extract bodyOf(GMimeTextPart* part, bool isHtml)
{
    const std::unique_ptr<char, void (*)(gpointer)> utf8(g_mime_text_part_get_text(part), g_free);
    const QString text = withPlainLineEnds(QString::fromUtf8(utf8.get()));
    if (text.size() > (isHtml ? limits::textFileBytes : limits::characters)) {
        throw Unreadable::tooLong();
    }
    return isHtml ? readHtml(text) : Extract{withoutQuotedEnd(text)};
}

void collectParts(GMimeObject* object, Mail& mail, int depth)
{
    if (depth > limits::markupDepth) {
        throw Unreadable::tooDeep();
    }
    const auto isOfType = [&](const char* type, const char* subtype) {
        return g_mime_content_type_is_type(g_mime_object_get_content_type(object), type, subtype)
               != 0;
    };
    if (auto* several = objectAs<GMimeMultipart>(object, GMIME_TYPE_MULTIPART)) {
        // Of alternatives, the last is the one that a reader is shown.
        const int count = g_mime_multipart_get_count(several);
        for (int index = isOfType("multipart", "alternative") ? std::max(count - 1, 0) : 0;
             index < count; ++index) {
            collectParts(g_mime_multipart_get_part(several, index), mail, depth + 1);
        }
        return;
    }
    auto* part = objectAs<GMimePart>(object, GMIME_TYPE_PART);
    auto* text = objectAs<GMimeTextPart>(object, GMIME_TYPE_TEXT_PART);
    const QString name =
        part ? QString::fromUtf8(g_mime_part_get_filename(part)) : u"message.eml"_s;
    if (text && name.isEmpty() && (isOfType("text", "plain") || isOfType("text", "html"))) {
        const Extract more = bodyOf(text, isOfType("text", "html"));
        mail.body.text +=
            (mail.body.text.isEmpty() || more.text.isEmpty() ? QString() : u"\n\n"_s) + more.text;
        mail.body.hidden += more.hidden;
    } else if (!name.isEmpty() && !name.endsWith(u".p7s")
               && (!isOfType("image", "*") || !g_mime_object_get_content_id(object))) {
        mail.attachments.push_back({name, part ? contentOf(part) : QByteArray()});
    }
    if (mail.body.text.size() > limits::characters) {
        throw Unreadable::tooLong();
    }
    if (mail.attachments.size() > limits::attachments) {
        throw Unreadable(
            Tr::tr("it has more than the limit of %L1 attachments").arg(limits::attachments));
    }
}

} // namespace

Mail readMail(const QByteArray& bytes)
{
    // GMime does not promise that its shared tables are safe to use from several threads.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    [[maybe_unused]] static const bool isReady = (g_mime_init(), true);

    const QByteArrayView raw =
        QByteArrayView(bytes).sliced(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0);
    const auto stream = owned(g_mime_stream_mem_new_with_buffer(raw.data(), raw.size()));
    const auto parser = owned(g_mime_parser_new_with_stream(stream.get()));
    const auto message = owned(g_mime_parser_construct_message(parser.get(), nullptr));
    if (!message || !g_mime_message_get_mime_part(message.get())) {
        throw Unreadable::damaged();
    }
    Mail mail;
    InternetAddressList* senders = g_mime_message_get_from(message.get());
    InternetAddress* sender = internet_address_list_length(senders) > 0
                                  ? internet_address_list_get_address(senders, 0)
                                  : nullptr;
    if (auto* mailbox = objectAs<InternetAddressMailbox>(sender, INTERNET_ADDRESS_TYPE_MAILBOX)) {
        mail.senderName = QString::fromUtf8(internet_address_get_name(sender)).simplified();
        mail.senderAddress = QString::fromUtf8(internet_address_mailbox_get_addr(mailbox));
    }
    collectParts(g_mime_message_get_mime_part(message.get()), mail, 0);
    return mail;
}

} // namespace pairmark
