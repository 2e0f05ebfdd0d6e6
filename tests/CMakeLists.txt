find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
include(GoogleTest)

add_executable(pairmark-tests
    support/LoopbackServer.cpp support/Workspace.cpp support/Worlds.cpp support/main.cpp
    core/base/CsvTest.cpp
    core/intake/BlindingTest.cpp core/intake/ImportTest.cpp core/intake/VerdictImportTest.cpp
    core/llm/ProtocolTest.cpp core/llm/RequestQueueTest.cpp
    core/project/ProjectTest.cpp
    core/rubric/RubricTest.cpp
    core/sample/SampleTest.cpp
    core/stats/PairPlanTest.cpp core/stats/PaperEstimatorTest.cpp
    app/CommandLineTest.cpp app/JudgingTest.cpp
    ui/WindowDriver.cpp ui/WindowTest.cpp)
target_link_libraries(pairmark-tests PRIVATE
    pairmark_cli pairmark_ui Eigen3::Eigen GTest::gmock PkgConfig::httplib Qt6::Test)
gtest_discover_tests(pairmark-tests DISCOVERY_MODE PRE_TEST)
