#pragma once

#include <string>

#include "base/language/language.h"
#include "teaching/worksheets/paper_content.h"

// The markup that papers and keys share. A parameter named for HTML is written as it is, and any
// other text is escaped.
namespace raystep::app {

std::string htmlElement(const std::string& tag, const std::string& html,
                        const std::string& className = {});

std::string htmlRow(const PaperRow& row);

/// The top of a page: its title, whose it is, and the set's label in the corner.
std::string htmlHeader(const std::string& title, const std::string& nameHtml,
                       const std::string& label);

/// A whole file, with the style sheet in it.
std::string htmlDocument(const std::string& title, const std::string& headHtml,
                         const std::string& bodyHtml, Language language);

}  // namespace raystep::app
