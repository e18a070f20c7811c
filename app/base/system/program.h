#pragma once

#include <functional>
#include <string>
#include <vector>

namespace raystep::app {

using Program = std::function<int(const std::vector<std::string>& arguments)>;

/// Readies the standard streams for UTF-8, and runs `program` with the arguments after the
/// program's name, in UTF-8 too. Returns its exit status.
int runProgram(int argc, char** argv, const Program& program);

}  // namespace raystep::app
