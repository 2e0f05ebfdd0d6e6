#pragma once

#include "core/base/Monitor.h"
#include "core/items/import/Incoming.h"

namespace pairmark {

/// Hears of it before an import gives an item another text, or its first, and may refuse by
/// throwing.
struct TextWatcher {
    void (*beforeNewText)(Project&, const Item& stored, bool isReplacing) = nullptr;
};

struct Admission {
    int added = 0;
    int updated = 0;
    int unchanged = 0;
    int erased = 0;   ///< Left out, because they were erased from the project.
    int orphaned = 0; ///< Earlier items from one of these tables, which no longer has them.
    std::vector<ItemId> items; ///< What each became, if it was not erased.
};

/// Screens and blinds the items, and adds them to the project, all or none.
///
/// An item that is already there is left alone, and one whose own file has changed gets the new
/// text. No text is replaced from another file unless `options.replace` says so: a second
/// "essay.txt" becomes "essay (2)", and a table that reuses an id is refused. So is a new text for
/// frozen scores. Nor does an item that was erased come back without that option.
Admission admit(Project& project, std::vector<IncomingItem> incoming, const ImportOptions& options,
                Monitor& monitor);

/// The same for items that come from the project itself, with other parts.
Admission readmit(Project& project, std::vector<IncomingItem> items, Monitor& monitor);

/// For ImportOptions::earlier.
EarlierImports readEarlierImports(Project& project);

/// Remembers how the files were read, and flags the items that have a file which was not.
void noteFiles(Project& project, const Intake& intake);

} // namespace pairmark
