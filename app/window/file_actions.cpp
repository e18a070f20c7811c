#include "window/file_actions.h"

#include <algorithm>
#include <tuple>

#include "base/language/text.h"
#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "formats/text_file.h"
#include "teaching/worksheets/key_file.h"
#include "toolkit/overlay.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/file_dialog.h"
#include "window/homework/homework_dialog.h"
#include "workspace/activities/checking.h"
#include "workspace/opening.h"
#include "workspace/sharing.h"
#include "workspace/wall_pictures.h"

namespace raystep::app {
namespace {

void saveTo(const Controller& c, const Path& path) {
  saveAs(c.workspace, path);
  c.toastSaved(toUtf8(path.filename()));
}

/// Offers the two ways on that lose neither version.
Popup changedFileDialog(const Path& file) {
  return [file](const Frame& f) {
    const auto reopen = [file](const Controller& c) {
      c.show({});
      openPath(c, file);
    };
    const std::string text =
        f.say("file.changedText", {{"file", excerpt(toUtf8(file.filename()), 200)}});
    return dialog(f.gui, "changedFile", f.say("file.changedTitle"), 620,
                  [&text](Stack& stack) { stack.text(text); },
                  {f.command("file.changedSaveCopy", saveSceneAs, {true}),
                   f.command("file.changedOpen", reopen)});
  };
}

void finishExport(const Controller& c, const FileJob& job, const Path& name,
                  const OutputFile& file) {
  const std::string bytes = job.finish();
  Browser* const browser = c.host.browser();
  browser != nullptr ? browser->download(toUtf8(name), bytes) : saveBytes(name, bytes);
  c.toastSaved(toUtf8(name.filename()));
  c.show({});
  if (file.afterwards) file.afterwards(c, name);
}

/// Makes a part a frame, so that the window stays alive and closing it stops the rest.
Popup exportProgress(const FileJob& job, const Path& name, const OutputFile& file,
                     std::size_t done) {
  return [=](const Frame& f) {
    const bool open = dialog(f.gui, "exporting", f.say("export.title"), 420, [&](Stack& stack) {
      stack.text(f.say(file.progressKey, {{"done", done}, {"count", job.parts}}));
    });
    if (!open) return false;
    f.post([=](const Controller& c) {
      c.show({});
      job.make(done);
      done + 1 < job.parts ? c.show(exportProgress(job, name, file, done + 1))
                           : finishExport(c, job, name, file);
    });
    return true;
  };
}

void receiveClassList(const Controller& c, std::string_view bytes, const Path& name) {
  HomeworkForm& form = c.window.homework;
  // The list before goes too, so that no papers are made for the wrong class.
  form.list = {};
  form.students.clear();
  form.listFault = failureOf([&] {
    withErrorContext(toUtf8(name.filename()), [&] { form.list = readClassList(bytes); });
  });
  if (!form.listFault) form.takeStudents();
  c.show(form.list.rows.empty() ? homeworkDialog() : classListDialog());
}

void receivePicture(const Controller& c, std::string_view bytes, const Path& name) {
  addPicture(c.workspace, name, bytes);
  if (Browser* browser = c.host.browser()) browser->storePicture(bytes);
}

void receiveBytes(const Controller& c, std::string_view bytes, const Path& name) {
  if (markInKey(bytes)) return withErrorContext(toUtf8(name), [&] { openKey(c, bytes); });
  if (isPapersFile(bytes)) throw UserError({"sheet.papersNotKey"}, 0, toUtf8(name));
  if (c.window.awaited == Awaited::ClassList) return receiveClassList(c, bytes, name);
  const bool awaited = c.window.awaited == Awaited::Log;
  withErrorContext(toUtf8(name), [&] {
    if (namesPicture(name)) {
      const std::optional<Notice> failure = failureOf([&] { receivePicture(c, bytes, name); });
      if (!failure) return;
      // One that the open map does not name may be a map itself.
      if (failure->message.code != MessageCode::PictureNotNamed || !hasExtension(name, ".png"))
        throw UserError(failure->message);
    }
    if (const auto fragment = fragmentIn(bytes)) return openLink(c.workspace, readLink(*fragment));
    const auto isNoMap = [&] { return failureOf([&] { loadText(bytes, name); }).has_value(); };
    if (!namesMapForm(name) && (looksLikeRayLog(bytes) || (awaited && isNoMap()))) {
      checkLog(c.workspace, bytes);
      return c.memory.picture.viewport.reset();
    }
    openText(c.workspace, bytes, name);
    if (awaited) c.show(checkDialog());  // That was the map; the log is still to come.
  });
}

struct ArrivedFile {
  Path name;
  std::function<std::string()> bytes;
};

/// Opens the likeliest map among the files, and gives it the pictures that it names. No other file
/// takes its place, even if it is broken.
void receiveTogether(const Controller& c, std::vector<ArrivedFile> files) {
  const auto rank = [](const Path& name) {
    return std::tuple(namesPicture(name), !hasExtension(name, ".cub"), !namesMapForm(name),
                      hasExtension(name, ".log"), !looksLoadable(name));
  };
  const auto first = std::min_element(
      files.begin(), files.end(),
      [&rank](const ArrivedFile& a, const ArrivedFile& b) { return rank(a.name) < rank(b.name); });
  // Several pictures alone are for the map that is open.
  if (files.size() == 1 || !namesPicture(first->name)) {
    receiveBytes(c, first->bytes(), first->name);
    files.erase(first);
  }
  Notices faults;
  std::vector<std::string> unused;
  for (const ArrivedFile& file : files) {
    const bool isPicture = namesPicture(file.name);
    const auto fault =
        isPicture ? failureOf([&] { receivePicture(c, file.bytes(), file.name); }) : std::nullopt;
    if (!isPicture || (fault && fault->message.code == MessageCode::PictureNotNamed)) {
      unused.push_back(excerpt(toUtf8(file.name.filename())));
    } else if (fault) {
      faults.push_back({fault->message, 0, toUtf8(file.name)});
    }
  }
  if (!unused.empty())
    faults.push_back({{"file.notUsed", {{"names", excerpt(joined(unused, ", "), 300)}}}});
  c.workspace.notices.insert(c.workspace.notices.end(), faults.begin(), faults.end());
}

}  // namespace

void openScene(const Controller& c) {
  if (Browser* browser = c.host.browser()) return browser->pickFile();
  c.show(openDialog(c.workspace));
}

void saveSceneAs(const Controller& c) {
  if (Browser* browser = c.host.browser()) {
    const std::string name = suggestedName(c.workspace) + ".json";
    browser->download(
        name, writeSceneJson(c.editor().document().document(), kindOf(c.editor().options())));
    c.toastSaved(name);
  } else {
    const bool nameIsTaken =
        c.editor().document().saveTarget() && c.editor().document().provenance.fileHasChanged();
    const std::string stem = suggestedName(c.workspace) + (nameIsTaken ? " (2)" : "");
    c.show(saveDialog(c.workspace, {"dialog.saveTitle", ".json", stem, saveTo}));
  }
}

void saveOpenScene(const Controller& c) {
  const std::optional<Path> file = c.editor().document().saveTarget();
  if (!file) return saveSceneAs(c);
  save(c.workspace) ? c.toastSaved(toUtf8(file->filename())) : c.show(changedFileDialog(*file));
}

void writeOutput(const Controller& c, const OutputFile& file, const Path& name) {
  const FileJob job = file.job(c, name);  // Here a failure still reaches the save dialog.
  job.parts == 0 ? finishExport(c, job, name, file) : c.show(exportProgress(job, name, file, 0));
}

void exportFile(const Controller& c, const OutputFile& file) {
  const auto write = [file](const Controller& later, const Path& name) {
    writeOutput(later, file, name);
  };
  if (c.host.browser() == nullptr)
    return c.show(saveDialog(c.workspace, {"export.title", file.extension, file.stem, write}));
  c.show({});
  write(c, pathFromUtf8(file.stem + file.extension));
}

void openPath(const Controller& c, const Path& path) {
  receiveBytes(c, loadBytes(path), absolutePath(path));
}

void receiveInput(const Controller& c, const FrameInput& input) {
  if (!input.dropped && !input.received) return;
  c.show({});
  std::vector<ArrivedFile> files;
  const auto addPath = [&files](const Path& path) {
    files.push_back({absolutePath(path), [&path] { return loadBytes(path); }});
  };
  const auto addText = [&files](const ReceivedText& text) {
    files.push_back({text.name, [&text] { return text.text; }});
  };
  if (input.dropped) {
    addPath(input.dropped->path);
    std::for_each(input.dropped->others.begin(), input.dropped->others.end(), addPath);
  } else {
    addText(*input.received);
    std::for_each(input.received->others.begin(), input.received->others.end(), addText);
  }
  withErrorContext(files[0].name.empty() ? c.words().say("file.clipboard") : "",
                   [&] { receiveTogether(c, files); });
}

}  // namespace raystep::app
