#include "core/formats/pdf/ActualText.h"

namespace pairmark::pdf {

#if FZ_VERSION_MINOR >= 22

void drawContents(fz_context* context, fz_page* page, SpellingDevice& device)
{
    device.begin_metatext = [](fz_context*, fz_device* self, fz_metatext kind, const char* text) {
        auto& speller = static_cast<SpellingDevice&>(*self);
        speller.spell(speller, kind == FZ_METATEXT_ACTUALTEXT ? text : nullptr);
    };
    device.end_metatext = [](fz_context*, fz_device* self) {
        auto& speller = static_cast<SpellingDevice&>(*self);
        speller.spell(speller, nullptr);
    };
    call(fz_run_page_contents, context, page, &device, fz_identity, nullptr);
}

#else

// Debian 12's release does not pass such text on to a device, so it is taken from the operators.

namespace {

thread_local SpellingDevice* listener = nullptr;

void tell(fz_context* context, pdf_processor* processor, const char* text)
{
    // This only hands over the glyphs so far.
    processor->op_ET(context, processor);
    listener->spell(*listener, text);
}

} // namespace

void drawContents(fz_context* context, fz_page* page, SpellingDevice& device)
{
    pdf_page* own = pdf_page_from_fz_page(context, page);
    fz_rect box{};
    fz_matrix toPage{};
    call(pdf_page_transform, context, own, &box, &toPage);
    const auto processor = made(pdf_drop_processor, pdf_new_run_processor, context, &device, toPage,
                                "View", nullptr, nullptr, nullptr);
    listener = &device;
    processor->op_BMC = [](fz_context*, pdf_processor*, const char*) {};
    processor->op_BDC = [](fz_context* inner, pdf_processor* self, const char*, pdf_obj*,
                           pdf_obj* properties) {
        if (pdf_obj* text = pdf_dict_gets(inner, properties, "ActualText")) {
            tell(inner, self, pdf_to_text_string(inner, text));
        }
    };
    processor->op_EMC = [](fz_context* inner, pdf_processor* self) { tell(inner, self, nullptr); };
    call(pdf_process_contents, context, processor.get(), own->doc,
         call(pdf_page_resources, context, own), call(pdf_page_contents, context, own), nullptr);
    call(pdf_close_processor, context, processor.get());
}

#endif

} // namespace pairmark::pdf
