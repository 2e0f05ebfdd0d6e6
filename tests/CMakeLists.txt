add_library(pairmark_worlds STATIC EXCLUDE_FROM_ALL support/PlantedWeights.cpp support/Worlds.cpp)
target_link_libraries(pairmark_worlds PUBLIC pairmark_stats)

add_library(pairmark_world_judge STATIC EXCLUDE_FROM_ALL support/WorldJudge.cpp)
target_link_libraries(pairmark_world_judge PUBLIC pairmark_workflow pairmark_worlds)

# Measurements come from the optimised build, which makes these on request: --target measurements.
add_executable(pairmark-calibration eval/Calibration.cpp)
add_executable(pairmark-luck eval/Luck.cpp)
target_link_libraries(pairmark-luck PRIVATE pairmark_worlds)
add_executable(pairmark-hiring eval/Hiring.cpp)
target_link_libraries(pairmark-hiring PRIVATE pairmark_workflow)
add_executable(pairmark-fit-time bench/FitTime.cpp)
add_executable(pairmark-plans eval/Plans.cpp)
target_link_libraries(pairmark-plans PRIVATE pairmark_world_judge)
add_executable(pairmark-planted
    eval/planted/Baselines.cpp eval/planted/Planted.cpp eval/planted/prompts.qrc)
set_target_properties(pairmark-planted PROPERTIES AUTORCC ON)
target_link_libraries(pairmark-planted PRIVATE pairmark_workflow pairmark_worlds SQLiteCpp)
target_link_libraries(pairmark-calibration PRIVATE pairmark_worlds)
target_link_libraries(pairmark-fit-time PRIVATE pairmark_workflow)
add_executable(pairmark-weights eval/Weights.cpp)
target_link_libraries(pairmark-weights PRIVATE pairmark_worlds)
add_executable(pairmark-name-training eval/NameTraining.cpp)
target_link_libraries(pairmark-name-training PRIVATE pairmark_items)
add_executable(pairmark-stalls bench/Stalls.cpp)
target_link_libraries(pairmark-stalls PRIVATE pairmark_ui)
add_executable(pairmark-letters bench/Letters.cpp)
target_link_libraries(pairmark-letters PRIVATE pairmark_sample)
add_custom_target(measurements
    DEPENDS pairmark-calibration pairmark-cli pairmark-fit-time pairmark-hiring
            pairmark-letters pairmark-luck
            pairmark-name-training pairmark-plans pairmark-planted pairmark-stalls pairmark-weights)

add_library(pairmark_fixtures STATIC EXCLUDE_FROM_ALL fuzz/Targets.cpp support/Fixtures.cpp)
target_link_libraries(pairmark_fixtures PUBLIC pairmark_workflow PRIVATE PkgConfig::libzip)

# Every build compiles the fuzzer, but only the fuzz preset can link it; see fuzz/run.
add_library(pairmark_fuzzer_entry OBJECT fuzz/Fuzzer.cpp)
target_link_libraries(pairmark_fuzzer_entry PUBLIC pairmark_fixtures)
add_executable(pairmark-fuzzer EXCLUDE_FROM_ALL)
target_link_libraries(pairmark-fuzzer PRIVATE pairmark_fuzzer_entry -fsanitize=fuzzer)

if(NOT BUILD_TESTING)
    return()
endif()

find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
include(GoogleTest)

add_library(pairmark_loopback STATIC support/LoopbackServer.cpp)
target_link_libraries(pairmark_loopback PUBLIC pairmark_sample PRIVATE PkgConfig::httplib)

add_executable(fake-llama-server support/FakeLlamaServer.cpp)
target_link_libraries(fake-llama-server PRIVATE pairmark_loopback)

add_executable(fake-llama-helper support/FakeLlamaHelper.cpp)
target_link_libraries(fake-llama-helper PRIVATE pairmark_base)

add_executable(pairmark-throughput bench/Throughput.cpp)
target_link_libraries(pairmark-throughput PRIVATE pairmark_cli pairmark_loopback pairmark_ui)

add_executable(pairmark-tests
    support/BatchService.cpp support/Workspace.cpp support/main.cpp
    app/CommandLineTest.cpp app/DefaultsTest.cpp app/ShellTest.cpp
    core/base/CsvTest.cpp
    core/feedback/ReportsTest.cpp
    core/formats/DocumentsTest.cpp core/formats/NotationTest.cpp core/formats/PdfTest.cpp
    core/hiring/DecisionsTest.cpp core/hiring/FairnessTest.cpp core/hiring/HiringTest.cpp
    core/hiring/JobTest.cpp core/hiring/PanelTest.cpp
    core/insights/InsightsTest.cpp
    core/items/BlindingTest.cpp core/items/DownloadsTest.cpp core/items/ImportTest.cpp
    core/items/PeopleTest.cpp
    core/items/ReviewTest.cpp core/items/SpreadsheetTest.cpp core/items/WritersTest.cpp
    core/judge/BatchTest.cpp core/judge/JudgingTest.cpp core/judge/LocalJudgeTest.cpp
    core/judge/PacerTest.cpp core/judge/ProtocolTest.cpp core/judge/ProvidersTest.cpp
    core/judge/PrivacyTest.cpp core/judge/QuestionTest.cpp core/judge/RealServersTest.cpp
    core/judge/RequestQueueTest.cpp core/judge/ResilienceTest.cpp core/judge/UnwrappingTest.cpp
    core/marks/GradebookTest.cpp core/marks/LevelsTest.cpp core/marks/MarksTest.cpp
    core/rubric/GroupingTest.cpp core/rubric/RankingsTest.cpp core/rubric/RubricTest.cpp
    core/rubric/SmartPlanTest.cpp core/rubric/VerdictImportTest.cpp
    core/sample/SampleTest.cpp
    core/scale/ReasonsTest.cpp core/scale/ScaleQuestionTest.cpp core/scale/ScaleTest.cpp
    core/stats/AnchoringTest.cpp core/stats/CalibratedEstimatorTest.cpp
    core/stats/GreedySelectionTest.cpp core/stats/OrderTest.cpp core/stats/PairPlanTest.cpp
    core/stats/PaperEstimatorTest.cpp core/stats/RankingTest.cpp core/stats/RegressionTest.cpp
    core/store/OperationTest.cpp core/store/ProjectTest.cpp core/store/UndoTest.cpp
    core/traits/TraitsTest.cpp
    fuzz/MutationTest.cpp
    guarantees/AllOrNothingTest.cpp guarantees/FrozenScaleTest.cpp guarantees/NoLeakTest.cpp
    guarantees/NothingLostTest.cpp guarantees/RightMarksTest.cpp guarantees/SequencesTest.cpp
    stress/HardFilesTest.cpp stress/HardPilesTest.cpp stress/ReleasedFormatsTest.cpp
    ui/DecisionPagesTest.cpp ui/DesktopTest.cpp ui/ItemsPageTest.cpp ui/LooksTest.cpp
    ui/PathsTest.cpp ui/RedrawTest.cpp ui/RubricPageTest.cpp ui/ScoresPageTest.cpp
    ui/ShortlistPageTest.cpp
    ui/TraitsPageTest.cpp ui/WindowDriver.cpp ui/WindowTest.cpp)
target_link_libraries(pairmark-tests PRIVATE
    pairmark_cli pairmark_ui pairmark_fixtures pairmark_world_judge Eigen3::Eigen pairmark_loopback
    GTest::gmock Qt6::Network Qt6::Test SQLiteCpp)
target_compile_definitions(pairmark-tests PRIVATE
    PAIRMARK_CLI="$<TARGET_FILE_NAME:pairmark-cli>" FAKE_LLAMA="$<TARGET_FILE_NAME:fake-llama-server>"
    FAKE_LLAMA_HELPER="$<TARGET_FILE_NAME:fake-llama-helper>")
pairmark_compile_by_folder(pairmark-tests)
target_precompile_headers(pairmark-tests PRIVATE
    <QApplication> <QDir> <QRegularExpression> <QTest> <gmock/gmock.h> <nlohmann/json.hpp> <ranges>)
file(COPY released DESTINATION ${PROJECT_BINARY_DIR})
add_dependencies(pairmark-tests pairmark-cli fake-llama-helper fake-llama-server)
gtest_discover_tests(pairmark-tests DISCOVERY_MODE PRE_TEST)

set(contracts ${CMAKE_CURRENT_SOURCE_DIR}/contracts/run ${PROJECT_BINARY_DIR})
add_test(NAME Contracts.install COMMAND ${contracts} install)
set_tests_properties(Contracts.install PROPERTIES FIXTURES_SETUP python)
foreach(name llama network packages schemas)
    add_test(NAME Contracts.${name} COMMAND ${contracts} test_${name})
    set_tests_properties(Contracts.${name} PROPERTIES
        FIXTURES_REQUIRED python SKIP_REGULAR_EXPRESSION "OK \\(skipped" COST 100)
endforeach()
