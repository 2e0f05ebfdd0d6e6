#pragma once

#include "core/scale/published/Reasons.h"
#include "ui/common/Page.h"
#include "ui/common/SideRead.h"

class QLabel;

namespace pairmark::ui {

class MeetingsModel;
class ProfileModel;
class TableView;
class TextView;

/// An item's text beside its profile, and the comparisons behind each score.
class ReasonsPage final : public Page {
    Q_OBJECT

public:
    explicit ReasonsPage(Document& document);

    /// With no feature's name, it starts on the overall score.
    void explain(const QString& item, const QString& feature);

signals:
    void dismissed();

private:
    void showReasons(const Reasons& reasons, const QString& error);
    void showMeetings();
    void openMeeting(int row);

    Item m_item;
    QString m_feature;
    QLabel* m_name;
    TextView* m_text;
    ProfileModel* m_profileModel;
    TableView* m_profile;
    MeetingsModel* m_meetingsModel;
    TableView* m_meetings;
    QLabel* m_rankings;
    SideRead<Reasons> m_read;
};

} // namespace pairmark::ui
