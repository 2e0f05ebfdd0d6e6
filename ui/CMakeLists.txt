set(CMAKE_AUTOMOC ON)

pairmark_layer(ui
    SOURCES Document.cpp KeyRing.cpp MainWindow.cpp
            charts/Charts.cpp charts/CurveChart.cpp charts/ScoreChart.cpp
            common/Banner.cpp common/Dialogs.cpp common/Page.cpp common/ProgressPanel.cpp
            common/ReportView.cpp common/Saving.cpp common/TableModel.cpp common/TextView.cpp
            common/Widgets.cpp
            handback/GradebookDialog.cpp handback/HandBackPage.cpp
            insights/InsightsPage.cpp insights/OutcomePane.cpp
            items/ImportOptionsDialog.cpp items/Importer.cpp items/ItemPane.cpp items/ItemsModel.cpp
            items/ItemsPage.cpp
            judge/ConnectionForm.cpp judge/JudgePage.cpp judge/LimitsForm.cpp judge/PlanForm.cpp
            marks/MarkingForm.cpp marks/MarksModel.cpp marks/MarksPage.cpp marks/OverrideDialog.cpp
            review/PairPane.cpp review/ReviewPage.cpp
            rubric/CitationsPane.cpp rubric/FeatureDialog.cpp rubric/FitOptions.cpp
            rubric/RubricActions.cpp rubric/RubricModel.cpp rubric/RubricPage.cpp
            run/FailuresModel.cpp run/Launcher.cpp run/RunPage.cpp
            scale/ScalePage.cpp
            scores/ScoresModel.cpp scores/ScoresPage.cpp
            shortlist/ShortlistPage.cpp
            traits/TraitModels.cpp traits/TraitSettingsDialog.cpp traits/TraitsPage.cpp
            welcome/RecentProjects.cpp welcome/WelcomePage.cpp
    USES workflow
    PUBLIC Qt6::Concurrent Qt6::Widgets
    PRIVATE Qt6::Charts)
