#pragma once

#include "core/rubric/plans/Purchases.h"
#include "ui/Document.h"
#include "ui/KeyRing.h"

class QWidget;

namespace pairmark::ui {

/// Starts the steps that reach the judge, in the way that the user has chosen for this sitting.
class Launcher : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void(Project&, const Access&, Monitor&)>;

    using Previewer = std::function<QString(Project&, Delivery, Monitor&)>;

    explicit Launcher(Document& document);

    KeyRing& keys() { return m_keys; }
    Delivery delivery() const { return m_access.delivery; }
    void setDelivery(Delivery delivery);
    void setSkipsTooLong(bool skips) { m_access.skipsTooLong = skips; }

    /// Runs the step with the judge that is on screen. It first asks the user, unless they chose
    /// that destination themselves, and fetches the key.
    void launch(QWidget* parent, const Step& step, const Document::Then& then = {});
    /// The same, but live whatever has been chosen.
    void launchLive(QWidget* parent, const Step& step, const Document::Then& then = {});

    /// Shows what it would cost, and goes ahead if the user agrees.
    void offer(QWidget* parent, const QString& verb, const Previewer& preview, const Step& step,
               const Document::Then& then = {});
    void offerPurchase(QWidget* parent, const Purchase& purchase, const Document::Then& then = {});

signals:
    void deliveryChanged();

private:
    void launch(QWidget* parent, const Access& access, const Step& step,
                const Document::Then& then);

    Document& m_document;
    KeyRing m_keys;
    Access m_access; ///< Without a key.
};

} // namespace pairmark::ui
