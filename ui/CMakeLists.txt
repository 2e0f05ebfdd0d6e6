pairmark_headers(ui
    HEADERS ${PAIRMARK_COMMON_HEADERS} QApplication QBoxLayout QCheckBox QComboBox QDialog QFormLayout
            QFutureWatcher QLabel QLineEdit QMenu QPainter QPushButton QTableView
    LIBRARIES Qt6::Charts Qt6::Concurrent Qt6::Svg Qt6::Widgets)

set(CMAKE_AUTOMOC ON)

pairmark_layer(ui
    SOURCES Document.cpp KeyRing.cpp
            charts/Chart.cpp charts/ChartFiles.cpp charts/CorrelationMap.cpp charts/CurveChart.cpp
            charts/ScoreChart.cpp
            common/Banner.cpp common/Dialogs.cpp common/Page.cpp common/ReportView.cpp
            common/Saving.cpp common/TextView.cpp common/Theme.cpp common/Widgets.cpp
            handback/EarlierDialog.cpp handback/FeedbackDialogs.cpp handback/FeedbackEditor.cpp
            handback/GradebookDialog.cpp handback/HandBackPage.cpp
            insights/InsightsPage.cpp insights/OutcomePane.cpp
            items/ClassListDialog.cpp
            items/ImportOptionsDialog.cpp items/Importer.cpp items/ItemPane.cpp items/ItemsModel.cpp
            items/ItemsPage.cpp items/PeopleBar.cpp
            job/JobPage.cpp job/MustHaveDialog.cpp job/RequirementsModel.cpp
            judge/ConnectionForm.cpp judge/JudgePage.cpp judge/LimitsForm.cpp judge/PlanForm.cpp
            marks/LevelPicker.cpp marks/ModerationMenu.cpp marks/ReadingListPane.cpp
            marks/MarkingForm.cpp marks/MarksModel.cpp marks/MarksPage.cpp marks/OverrideDialog.cpp
            reasons/ReasonModels.cpp reasons/ReasonsPage.cpp
            review/PairPane.cpp review/ReviewPage.cpp
            rubric/CitationsPane.cpp rubric/FeatureDialog.cpp rubric/FeaturePane.cpp
            rubric/FitOptions.cpp rubric/RubricActions.cpp rubric/RubricModel.cpp
            rubric/RubricPage.cpp rubric/ThresholdBar.cpp
            run/FailuresModel.cpp run/Launcher.cpp run/RunFigures.cpp run/RunPage.cpp
            scale/ScalePage.cpp
            scores/ScoresModel.cpp scores/ScoresPage.cpp
            shell/MainWindow.cpp shell/Menus.cpp shell/ProgressPanel.cpp shell/ProjectFiles.cpp
            shell/Sidebar.cpp shell/StepDelegate.cpp
            shortlist/CandidatePane.cpp shortlist/CandidatesModel.cpp shortlist/DecisionDialog.cpp
            shortlist/FairnessDialog.cpp shortlist/JudgeButtons.cpp shortlist/RecordMenus.cpp
            shortlist/ShortlistPage.cpp
            table/ScoreDelegate.cpp table/TableModel.cpp table/TableView.cpp
            traits/TraitModels.cpp traits/TraitSettingsDialog.cpp traits/TraitsPage.cpp
            welcome/RecentProjects.cpp welcome/WelcomePage.cpp
    HEADERS ui
    USES workflow
    PUBLIC Qt6::Charts Qt6::Concurrent Qt6::Widgets
    PRIVATE Qt6::Svg)
