// Runs Solution.cpp on the cases. It is compiled ahead of that file, out of reach of its macros.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#endif
#include <pthread.h>
#include <unistd.h>

using namespace std;

class Solution;

// A type of the global namespace, so that a call with it finds functions declared further down.
enum SafewalkHealth : int {};

namespace safewalk {

constexpr int NO_FUNCTION = 3;
constexpr size_t STACK_BYTES = 256 << 20;

using Grid = vector<vector<int>>;

Grid parse(const string& line) {
    Grid grid;
    for (char symbol : line.substr(1)) {
        if (symbol == '[') grid.emplace_back();
        if (symbol == '0' || symbol == '1') grid.back().push_back(symbol - '0');
    }
    return grid;
}

vector<pair<Grid, int>> read_cases() {
    vector<pair<Grid, int>> cases;
    for (string grid, health; getline(cin, grid) && getline(cin, health);) {
        cases.emplace_back(parse(grid), stoi(health));
    }
    return cases;
}

// Both are taken before the solution's globals can read, untie or close the streams.
auto cases = read_cases();
const int answers = dup(STDOUT_FILENO);

template <class Solve> int answer_with(Solve solve) {
    for (auto& [grid, health] : cases) {
        string line = "\nsafewalk-answer: "s + (solve(grid, health) ? "true\n" : "false\n");
        if (write(answers, line.data(), line.size()) < 0) return 1;
    }
    return 0;
}

// A template is compiled at the end of the file, where the solution is known.
template <class S, class H> int answer_all() {
    if constexpr (requires(S& s, Grid grid, int health) { s.findSafeWalk(grid, health); }) {
        return answer_with([](Grid& g, int h) { return make_unique<S>()->findSafeWalk(g, h); });
    } else if constexpr (requires(S& s, Grid grid, int health) { s.find_safe_walk(grid, health); }) {
        return answer_with([](Grid& g, int h) { return make_unique<S>()->find_safe_walk(g, h); });
    } else if constexpr (requires(Grid grid) { find_safe_walk(grid, H()); }) {
        return answer_with([](Grid& g, int h) { return find_safe_walk(g, H(h)); });
    } else if constexpr (requires(Grid grid) { findSafeWalk(grid, H()); }) {
        return answer_with([](Grid& g, int h) { return findSafeWalk(g, H(h)); });
    } else {
        return NO_FUNCTION;
    }
}

void* run(void*) { exit(answer_all<Solution, SafewalkHealth>()); }

}  // namespace safewalk

#ifdef SANITIZED
#include <sanitizer/asan_interface.h>

extern "C" const char* __asan_default_options() {
    return "detect_leaks=0:handle_abort=1:stack_trace_format='    at %S'";
}

// The cause and the stack, in place of a report of a hundred lines.
[[noreturn, gnu::no_sanitize_address]] void safewalk_crash(const char* cause) {
    dprintf(STDERR_FILENO, "error: %s\n", cause);
    __sanitizer_print_stack_trace();
    _exit(1);
}

extern "C" [[gnu::no_sanitize_address]] void __asan_on_error() {
    safewalk_crash(__asan_get_report_description());
}

#if _GLIBCXX_RELEASE >= 12
// The library's own message is a line of template names.
[[gnu::no_sanitize_address]]
void std::__glibcxx_assert_fail(const char*, int, const char*, const char* condition) noexcept {
    safewalk_crash(("out of range, or empty: the library needs "s + condition).c_str());
}
#endif
#endif

int main() {
    pthread_attr_t deep;
    pthread_t thread;
    pthread_attr_init(&deep);
    pthread_attr_setstacksize(&deep, safewalk::STACK_BYTES);
    if (pthread_create(&thread, &deep, safewalk::run, nullptr) != 0) safewalk::run(nullptr);
    pthread_join(thread, nullptr);
}

// The solution may have one too.
#define main solution_main
