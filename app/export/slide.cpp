#include "export/slide.h"

#include "base/language/text.h"
#include "methods/picture/framing.h"
#include "methods/picture/ink.h"
#include "stage/stage.h"

namespace raystep::app {

Figure slideOf(const ShownStep& shown, const SlideOptions& options) {
  constexpr double widthWithoutBoard = 734;
  const Theme& theme = options.dark ? Theme::dark() : Theme::light();
  Figure figure(Vec2{options.withBoard ? 1280 : widthWithoutBoard, 720} * (1 / sizes::lectureZoom),
                theme);
  Rect page = Rect::at({}, figure.size());
  figure.box(page, 0, theme.panel);
  if (const std::string title = excerpt(options.title, 200); !title.empty())
    figure.textIn(page.cutTop(28).inset(sizes::margin, 0), title, styles::body.bold(), theme.text);

  const Stage stage = layOutStage(shown, page, {.withBoard = options.withBoard, .forRoom = true});
  figure.box(stage.boardPanel, 0, theme.wash);
  PictureOptions picture = pictureOptionsOf(shown);
  if (const GridRun* run = shown.moment.run.onGrid();
      run != nullptr && options.world && showsGrid(shown.moment, picture))
    picture.view = View::fitting(*options.world, viewAreaIn(stage.world, *run), 0);
  drawPictures(figure, shown, stage, picture);
  if (!options.withBoard) return figure;
  drawBoard(figure, stage.board);
  drawInk(figure, inkViewOf(stage.boardPanel), shown.view.markup.ink, Surface::Board);
  return figure;
}

}  // namespace raystep::app
