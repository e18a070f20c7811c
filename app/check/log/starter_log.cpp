#include "check/log/starter_log.h"

#include <algorithm>

#include "base/error.h"
#include "base/language/numbers.h"
#include "base/language/text.h"
#include "check/log/frame_sampler.h"
#include "check/stages.h"

namespace raystep::app {
namespace {

constexpr std::string_view starterHeading = "STARTER cellWidth=";
constexpr std::string_view starterRow = "MAP ";
constexpr std::string_view starterEnd = "END stagesWritten=";

void noteFields(RayLog& log) {
  log.fields.reset();
  const auto note = [&log](const LogRecord& record) {
    for (const LoggedNumber& printed : record.values) log.fields.set(printed.field.index);
  };
  for (const LoggedRay& ray : log.rays) {
    for (const LogRecord* record : {&ray.inputs, &ray.constants, &ray.column}) note(*record);
    for (const LogRecord& moment : ray.moments) note(moment);
  }
}

Grid gridOfRows(const std::vector<std::string_view>& rows) {
  std::size_t width = 0;
  for (const std::string_view row : rows) width = std::max(width, row.size());
  Grid grid(static_cast<int>(width), static_cast<int>(rows.size()));
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x)
      grid.setWall({static_cast<int>(x), static_cast<int>(y)}, rows[y][x] == '#');
  }
  return grid;
}

class StarterReader {
 public:
  void read(std::string_view line, std::size_t number) {
    if (line.starts_with(starterRow)) return rows_.push_back(line.substr(starterRow.size()));
    if (line.starts_with(starterHeading) || line.starts_with("[0]")) {
      give(recordOfLine(line, number));
    } else if (line.starts_with("RAY ")) {
      startRay(recordOfLine(line, number));
    } else if (line.size() > 3 && line[0] == '[' && line[2] == ']' && !log_.rays.empty()) {
      const std::optional<int> stage = parseWhole(line.substr(1, 1), 1, stageCount);
      if (stage) addToRay(*stage, recordOfLine(line, number));
    }
  }

  /// The one whose function was called after the last line that has been read.
  int runningStage() const { return runningStage_; }

  RayLog finish(int stagesWritten) {
    if (log_.rays.empty() || rows_.empty()) throw UserError({"starter.incomplete"});
    const LogRecord& first = log_.rays[0].inputs;
    const Inputs inputs{first.number(Variable::CellWidth).value_or(0),
                        first.number(Variable::CellHeight).value_or(0),
                        *first.pair(Variable::RayPosX), *first.pair(Variable::RayDirX),
                        first.number(Variable::MaxRayLength).value_or(0)};
    log_.starter = {{gridOfRows(rows_), inputs}, stagesWritten};
    checkInputs(log_.starter->scene.grid, inputs);
    log_.toured = true;
    noteFields(log_);
    return std::move(log_);
  }

 private:
  void give(const LogRecord& record) {
    for (const LoggedNumber& printed : record.values) {
      if (printed.field.isSize()) sizes_.set(printed);
      if (printed.field.isInput()) given_.set(printed);
    }
  }

  void startRay(const LogRecord& record) {
    if (!record.pair(Variable::RayPosX) || !record.pair(Variable::RayDirX) ||
        log_.rays.size() >= maxLoggedRays)
      throw UserError({"starter.incomplete"}, record.line);
    give(record);
    given_.line = record.line;
    runningStage_ = stages::direction;
    LoggedRay& ray = log_.rays.emplace_back();
    ray.inputs = given_;
    ray.column = sizes_;
  }

  void addToRay(int stage, const LogRecord& record) {
    const bool loopsOn = stage == stages::loop && !record.isResult();
    runningStage_ = loopsOn ? stage : std::min(stage + 1, stageCount);
    LoggedRay& ray = log_.rays.back();
    if (stage == stages::firstLines || stage == stages::loop) {
      ray.moments.push_back({.line = record.line});
      if (record.isResult()) ray.moments.back().mark = record.mark;
      // A side that was never set is printed as no value, and must not pass for a right one.
      if (loopsOn)
        ray.moments.back().set({.field = Variable::Side, .value = -1, .line = record.line});
    }
    for (const LoggedNumber& printed : record.values) {
      const LogField field = printed.field;
      if (field.isOfColumn()) {
        ray.column.set(printed);
        ray.column.line = record.line;
      } else if (field.step() == 1 || field.step() == 2) {
        ray.constants.set(printed);
      } else if (!field.isInput() && !ray.moments.empty() && isOfWalk(field)) {
        ray.moments.back().set(printed);
      }
    }
  }

  static bool isOfWalk(LogField field) { return field.variable() || field.followsFromDistance(); }

  RayLog log_;
  std::vector<std::string_view> rows_;
  LogRecord given_;
  LogRecord sizes_;
  int runningStage_ = stages::direction;
};

/// The stage that first prints a field, apart from those of the loop.
int stageOf(LogField field) {
  if (field.isSize()) return 0;
  if (field.index >= LogField(Extra::Face).index) return stages::texture;
  if (field.isOfColumn() || field == Extra::PerpWallDist) return stages::wall;
  return std::min(field.step(), stages::firstLines);
}

}  // namespace

bool isStarterLog(std::string_view text) {
  // A terminal's prompt and the command may come before it.
  constexpr std::size_t firstLines = 20;
  LineReader lines(text);
  while (const std::optional<std::string_view> line = lines.next()) {
    if (line->starts_with(starterHeading)) return true;
    if (lines.number() >= firstLines) break;
  }
  return false;
}

bool isStartersPlainRun(std::string_view text) {
  return text.starts_with("RAY rayPosX=") && contains(text, "\n[1] rayDirLen=");
}

RayLog readStarterLog(std::string_view text) {
  StarterReader reader;
  LineReader lines(text);
  while (const std::optional<std::string_view> raw = lines.next()) {
    const std::string_view line = trimmedEnd(*raw);
    if (!line.starts_with(starterEnd)) {
      reader.read(line, lines.number());
    } else if (const auto written = parseWhole(line.substr(starterEnd.size()), 0, stageCount)) {
      return withErrorContext({}, [&] { return reader.finish(*written); });
    }
  }
  throw UserError(
      {"starter.cutOff", {{"function", allStages.at(reader.runningStage() - 1).function}}});
}

RayLog upToStage(RayLog log, int stage) {
  const auto leaveOutLater = [stage](LogRecord& record) {
    std::erase_if(record.values, [stage](const auto& one) { return stageOf(one.field) > stage; });
  };
  for (LoggedRay& ray : log.rays) {
    const std::size_t beforeLoop = stage == stages::firstLines ? 1 : 0;
    if (stage < stages::loop) ray.moments.resize(std::min(ray.moments.size(), beforeLoop));
    leaveOutLater(ray.constants);
    leaveOutLater(ray.column);
    for (LogRecord& moment : ray.moments) leaveOutLater(moment);
  }
  noteFields(log);
  return log;
}

}  // namespace raystep::app
