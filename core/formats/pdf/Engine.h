#pragma once

#include "core/formats/Extract.h"

#include <mupdf/fitz.h>
#include <mupdf/pdf.h>

#include <memory>

namespace pairmark::pdf {

/// Calls one of MuPDF's functions. It reports a failure by longjmp(), which this turns into an
/// exception before any destructor can be skipped.
template <typename Function, typename... Arguments>
auto call(Function function, fz_context* context, Arguments... arguments)
{
    using Result = decltype(function(context, arguments...));
    if constexpr (std::is_void_v<Result>) {
        call([&](fz_context*) { return function(context, arguments...), true; }, context);
    } else {
        Result result{};
        fz_var(result);
        fz_try(context)
        {
            result = function(context, arguments...);
        }
        fz_catch(context)
        {
            throw Unreadable::damaged();
        }
        return result;
    }
}

template <typename Object>
struct Dropper {
    fz_context* context = nullptr;
    void (*drop)(fz_context*, Object*) = nullptr;

    void operator()(Object* object) const { drop(context, object); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Dropper<Object>>;

/// Owns what `make` returns, and gives it to `drop` in the end.
template <typename Object, typename Make, typename... Arguments>
Owned<Object> made(void (*drop)(fz_context*, Object*), Make make, fz_context* context,
                   Arguments... arguments)
{
    return {call(make, context, arguments...), {context, drop}};
}

/// An open file. Each has a context of its own, so that any thread can use it.
class Engine {
public:
    explicit Engine(QByteArray bytes);

    fz_context* context() const { return m_context.get(); }
    fz_document* document() const { return m_document.get(); }

    /// Counted from 1.
    Owned<fz_page> page(int number) const;
    /// One of the file's own, such as its author.
    QString property(const char* name) const;

private:
    QByteArray m_bytes;
    std::unique_ptr<fz_context, decltype(&fz_drop_context)> m_context;
    Owned<fz_document> m_document;
};

/// Draws what was typed into the page's forms and text boxes, but not reviewers' marks.
void drawTypedText(fz_context* context, fz_page* page, fz_device* device);

} // namespace pairmark::pdf
