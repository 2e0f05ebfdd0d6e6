#include "core/formats/pdf/Engine.h"

namespace pairmark::pdf {

Engine::Engine(QByteArray bytes)
    : m_bytes(std::move(bytes))
    , m_context(fz_new_context(nullptr, nullptr, FZ_STORE_DEFAULT), fz_drop_context)
{
    if (!m_context) {
        throw std::bad_alloc();
    }
    // MuPDF would print every flaw that it works around.
    fz_set_error_callback(context(), nullptr, nullptr);
    fz_set_warning_callback(context(), nullptr, nullptr);
    // Colour management is slow to set up, and does not change what can be seen.
    fz_disable_icc(context());
    const auto stream =
        made(fz_drop_stream, fz_open_memory, context(),
             reinterpret_cast<const uchar*>(m_bytes.constData()), std::size_t(m_bytes.size()));
    m_document = {&call(pdf_open_document_with_stream, context(), stream.get())->super,
                  {context(), fz_drop_document}};
    if (call(fz_needs_password, context(), document()) != 0) {
        throw Unreadable::locked();
    }
}

Owned<fz_page> Engine::page(int number) const
{
    return made(fz_drop_page, fz_load_page, context(), document(), number - 1);
}

QString Engine::property(const char* name) const
{
    std::array<char, 1000> value{};
    call(fz_lookup_metadata, context(), document(), name, value.data(), int(value.size()));
    return QString::fromUtf8(value.data());
}

void drawTypedText(fz_context* context, fz_page* page, fz_device* device)
{
    pdf_page* own = pdf_page_from_fz_page(context, page);
    call(pdf_update_page, context, own);
    for (pdf_annot* note = pdf_first_annot(context, own); note != nullptr;
         note = pdf_next_annot(context, note)) {
        if (call(pdf_annot_type, context, note) == PDF_ANNOT_FREE_TEXT) {
            call(pdf_run_annot, context, note, device, fz_identity, nullptr);
        }
    }
    call(fz_run_page_widgets, context, page, device, fz_identity, nullptr);
}

} // namespace pairmark::pdf
