// The baseline for start-up and memory: ImGui's usual loop around nothing, in a window of the same
// size and kind as Raystep's.

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

int main() {
  if (glfwInit() == GLFW_FALSE) return 1;
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  GLFWwindow* window = glfwCreateWindow(1280, 720, "Empty", nullptr, nullptr);
  if (window == nullptr) return 1;
  glfwMakeContextCurrent(window);
  gladLoadGL(glfwGetProcAddress);
  glfwSwapInterval(1);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().DisplaySize = {1280, 720};
  ImGui_ImplOpenGL3_Init("#version 130");
  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    glfwPollEvents();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    // A new window that sizes itself is hidden at first, which would spare the first frame all
    // drawing.
    ImGui::SetNextWindowSize({200, 100});
    ImGui::Begin("Empty");
    ImGui::End();
    ImGui::Render();
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window);
  }
  return 0;
}
