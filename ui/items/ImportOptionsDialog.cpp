#include "ui/items/ImportOptionsDialog.h"

#include "ui/common/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pairmark::ui {

ImportOptionsDialog::ImportOptionsDialog(const QString& problem, const ImportOptions& tried,
                                         QWidget* parent)
    : QDialog(parent)
    , m_textColumn(named(new QLineEdit(tried.textColumn), "textColumn"))
    , m_idColumn(named(new QLineEdit(tried.idColumn), "idColumn"))
    , m_nameColumn(new QLineEdit(tried.nameColumn))
    , m_encoding(new QComboBox)
    , m_replace(new QCheckBox(Tr::tr("&Replace earlier texts that have the same ids")))
{
    setWindowTitle(Tr::tr("Nothing was imported"));
    setMinimumWidth(520);
    for (QLineEdit* column : {m_textColumn, m_idColumn, m_nameColumn}) {
        column->setPlaceholderText(Tr::tr("Find it"));
    }
    m_encoding->setEditable(true);
    m_encoding->addItems({u"UTF-8"_s, u"windows-1252"_s, u"macintosh"_s, u"UTF-16LE"_s});
    if (!tried.encoding.isEmpty()) {
        m_encoding->setCurrentText(tried.encoding);
    }
    m_replace->setChecked(tried.replace);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Retry | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(plainLabel(problem));
    form->addRow(Tr::tr("&Text column"), m_textColumn);
    form->addRow(Tr::tr("&Id column"), m_idColumn);
    form->addRow(Tr::tr("&Name column"), m_nameColumn);
    form->addRow(Tr::tr("&Encoding"), m_encoding);
    form->addRow(m_replace);
    form->addRow(buttons);
}

ImportOptions ImportOptionsDialog::options() const
{
    return {.idColumn = m_idColumn->text().trimmed(),
            .textColumn = m_textColumn->text().trimmed(),
            .nameColumn = m_nameColumn->text().trimmed(),
            .encoding = m_encoding->currentText().trimmed(),
            .replace = m_replace->isChecked()};
}

} // namespace pairmark::ui
