#pragma once

namespace raystep::app {

/// In a browser, files are kept in its storage, where `std::filesystem` cannot see them. This gives
/// it an empty stand-in for each, to list. Call it at the start and when another tab has written.
void listStoredFiles();

}  // namespace raystep::app
