"use strict";
(() => {
  // src/slick.interactions.ts
  var Utils = Slick.Utils;
  function Draggable(options) {
    let { containerElement } = options, { onDragInit, onDragStart, onDrag, onDragEnd, preventDragFromKeys } = options, element, startX, startY, deltaX, deltaY, dragStarted, matchClassTag;
    containerElement || (containerElement = document.body);
    let originaldd = {
      dragSource: containerElement,
      dragHandle: null
    };
    function init() {
      containerElement && (containerElement.addEventListener("mousedown", userPressed), containerElement.addEventListener("touchstart", userPressed));
    }
    function executeDragCallbackWhenDefined(callback, evt, dd) {
      if (typeof callback == "function")
        return callback(evt, dd);
    }
    function destroy() {
      containerElement && (containerElement.removeEventListener("mousedown", userPressed), containerElement.removeEventListener("touchstart", userPressed));
    }
    function preventDrag(event) {
      let eventPrevented = !1;
      return preventDragFromKeys && preventDragFromKeys.forEach((key) => {
        event[key] && (eventPrevented = !0);
      }), eventPrevented;
    }
    function userPressed(event) {
      var _a, _b;
      if (!(event.type === "mousedown" && "button" in event && event.button !== 0) && !preventDrag(event)) {
        element = event.target;
        let targetEvent = (_b = (_a = event == null ? void 0 : event.touches) == null ? void 0 : _a[0]) != null ? _b : event, { target } = targetEvent;
        if (!options.allowDragFrom || options.allowDragFrom && element.matches(options.allowDragFrom) || options.allowDragFromClosest && element.closest(options.allowDragFromClosest)) {
          if (originaldd.dragHandle = element, matchClassTag = "", options.dragFromClassDetectArr) {
            for (let o, i = 0; i < options.dragFromClassDetectArr.length; i++)
              if (o = options.dragFromClassDetectArr[i], o.id && element.id === o.id || o.cssSelector && element.matches(o.cssSelector)) {
                matchClassTag = o.tag;
                break;
              }
          }
          let winScrollPos = Utils.windowScrollPosition();
          startX = winScrollPos.left + targetEvent.clientX, startY = winScrollPos.top + targetEvent.clientY, deltaX = targetEvent.clientX - targetEvent.clientX, deltaY = targetEvent.clientY - targetEvent.clientY, originaldd = Object.assign(originaldd, { deltaX, deltaY, startX, startY, target, matchClassTag }), executeDragCallbackWhenDefined(onDragInit, event, originaldd) !== !1 && (document.body.addEventListener("mousemove", userMoved), document.body.addEventListener("touchmove", userMoved), window.addEventListener("mouseup", userReleased), window.addEventListener("touchend", userReleased), window.addEventListener("touchcancel", userReleased));
        }
      }
    }
    function userMoved(event) {
      var _a, _b;
      if (!preventDrag(event)) {
        let targetEvent = (_b = (_a = event == null ? void 0 : event.touches) == null ? void 0 : _a[0]) != null ? _b : event;
        deltaX = targetEvent.clientX - startX, deltaY = targetEvent.clientY - startY;
        let { target } = targetEvent;
        dragStarted || (originaldd = Object.assign(originaldd, { deltaX, deltaY, startX, startY, target, matchClassTag }), executeDragCallbackWhenDefined(onDragStart, event, originaldd), dragStarted = !0), originaldd = Object.assign(originaldd, { deltaX, deltaY, startX, startY, target, matchClassTag }), executeDragCallbackWhenDefined(onDrag, event, originaldd);
      }
    }
    function userReleased(event) {
      if (document.body.removeEventListener("mousemove", userMoved), document.body.removeEventListener("touchmove", userMoved), window.removeEventListener("mouseup", userReleased), window.removeEventListener("touchend", userReleased), window.removeEventListener("touchcancel", userReleased), dragStarted) {
        let { target } = event;
        originaldd = Object.assign(originaldd, { target }), executeDragCallbackWhenDefined(onDragEnd, event, originaldd), dragStarted = !1;
      }
    }
    return init(), { destroy };
  }
  function MouseWheel(options) {
    let { element, onMouseWheel } = options;
    function destroy() {
      element.removeEventListener("wheel", wheelHandler), element.removeEventListener("mousewheel", wheelHandler);
    }
    function init() {
      element.addEventListener("wheel", wheelHandler), element.addEventListener("mousewheel", wheelHandler);
    }
    function wheelHandler(event) {
      let delta = 0, deltaX = 0, deltaY = 0;
      event.wheelDelta && (delta = event.wheelDelta / 120), event.detail && (delta = -event.detail / 3), deltaY = delta, event.axis !== void 0 && event.axis === event.HORIZONTAL_AXIS && (deltaY = 0, deltaX = -1 * delta), event.wheelDeltaY !== void 0 && (deltaY = event.wheelDeltaY / 120), event.wheelDeltaX !== void 0 && (deltaX = -1 * event.wheelDeltaX / 120), typeof onMouseWheel == "function" && onMouseWheel(event, delta, deltaX, deltaY);
    }
    return init(), { destroy };
  }
  function Resizable(options) {
    let { resizeableElement, resizeableHandleElement, onResizeStart, onResize, onResizeEnd } = options;
    if (!resizeableHandleElement || typeof resizeableHandleElement.addEventListener != "function")
      throw new Error("[Slick.Resizable] You did not provide a valid html element that will be used for the handle to resize.");
    function init() {
      resizeableHandleElement.addEventListener("mousedown", resizeStartHandler), resizeableHandleElement.addEventListener("touchstart", resizeStartHandler);
    }
    function destroy() {
      typeof (resizeableHandleElement == null ? void 0 : resizeableHandleElement.removeEventListener) == "function" && (resizeableHandleElement.removeEventListener("mousedown", resizeStartHandler), resizeableHandleElement.removeEventListener("touchstart", resizeStartHandler));
    }
    function executeResizeCallbackWhenDefined(callback, e) {
      if (typeof callback == "function")
        return callback(e, { resizeableElement, resizeableHandleElement });
    }
    function resizeStartHandler(e) {
      e.preventDefault();
      let event = e.touches ? e.changedTouches[0] : e;
      executeResizeCallbackWhenDefined(onResizeStart, event) !== !1 && (document.body.addEventListener("mousemove", resizingHandler), document.body.addEventListener("mouseup", resizeEndHandler), document.body.addEventListener("touchmove", resizingHandler), document.body.addEventListener("touchend", resizeEndHandler));
    }
    function resizingHandler(e) {
      e.preventDefault && e.type !== "touchmove" && e.preventDefault();
      let event = e.touches ? e.changedTouches[0] : e;
      typeof onResize == "function" && onResize(event, { resizeableElement, resizeableHandleElement });
    }
    function resizeEndHandler(e) {
      let event = e.touches ? e.changedTouches[0] : e;
      executeResizeCallbackWhenDefined(onResizeEnd, event), document.body.removeEventListener("mousemove", resizingHandler), document.body.removeEventListener("mouseup", resizeEndHandler), document.body.removeEventListener("touchmove", resizingHandler), document.body.removeEventListener("touchend", resizeEndHandler);
    }
    return init(), { destroy };
  }
  function getPointerPos(e) {
    var _a, _b, _c, _d;
    if ("touches" in e) {
      let t = (_a = e.touches[0]) != null ? _a : e.changedTouches[0];
      return { clientX: (_b = t == null ? void 0 : t.clientX) != null ? _b : 0, clientY: (_c = t == null ? void 0 : t.clientY) != null ? _c : 0, pageX: (_d = t == null ? void 0 : t.pageX) != null ? _d : 0 };
    }
    return { clientX: e.clientX, clientY: e.clientY, pageX: e.pageX };
  }
  var isRtl = (el) => getComputedStyle(el).direction === "rtl";
  function reconcileColumnOrder(columns, reorderedIds, originalIds) {
    let indexById = new Map(columns.map((column, index) => [String(column.id), index])), slots = (originalIds != null ? originalIds : columns.filter((column) => !column.hidden && column.reorderable !== !1).map((column) => String(column.id))).map((id) => indexById.get(id)), moved = reorderedIds.map((id) => indexById.get(id)), slotSet = new Set(slots);
    if (!(moved.length === slots.length && slotSet.size === slots.length && !slotSet.has(void 0) && new Set(moved).size === moved.length && moved.every((index) => slotSet.has(index))))
      return columns.slice();
    let finalColumns = columns.slice();
    return slots.forEach((slot, i) => finalColumns[slot] = columns[moved[i]]), finalColumns;
  }
  function setupColumnReorderDrag(options) {
    var _a, _b, _c, _d;
    let { headers, container, viewportScrollContainerX, unorderableColumnCssClass } = options, dragActiveClass = (_a = options.dragActiveClass) != null ? _a : "slick-header-column-active", draggableSelector = (_b = options.draggableSelector) != null ? _b : ".slick-header-column", dropzoneSelector = (_c = options.dropzoneSelector) != null ? _c : ".slick-dropzone", dropzoneHoverClass = (_d = options.dropzoneHoverClass) != null ? _d : "slick-dropzone-hover", DRAG_THRESHOLD = 5, AUTO_SCROLL_DISTANCE = 10, AUTO_SCROLL_INTERVAL = 30, columnScrollTimer, columnScrollDirection = 0, canAutoScroll = !1, originalIds = [], draggedEl = null, originalParent = null, originalNextSibling = null, dropzoneTargetActive = !1, draggedColumnId = "", dragGhost = null, dragStartX = null, dragStartY = null, pointerDragCommitted = !1, isOverDropzone = (el) => {
      var _a2;
      return !!((_a2 = el == null ? void 0 : el.closest) != null && _a2.call(el, dropzoneSelector));
    }, stopAutoScroll = () => {
      clearInterval(columnScrollTimer), columnScrollTimer = void 0, columnScrollDirection = 0;
    }, updateAutoScroll = (pageX) => {
      var _a2, _b2, _c2, _d2;
      let viewportLeft = (_b2 = (_a2 = Utils.offset(viewportScrollContainerX)) == null ? void 0 : _a2.left) != null ? _b2 : 0, containerRight = ((_d2 = (_c2 = Utils.offset(container)) == null ? void 0 : _c2.left) != null ? _d2 : 0) + container.clientWidth, direction = pageX > containerRight ? 1 : pageX < viewportLeft ? -1 : 0;
      direction !== columnScrollDirection && (stopAutoScroll(), columnScrollDirection = direction, direction && (columnScrollTimer = setInterval(() => viewportScrollContainerX.scrollLeft += direction * AUTO_SCROLL_DISTANCE, AUTO_SCROLL_INTERVAL)));
    }, restoreDraggedToOriginalParent = () => {
      originalParent && draggedEl && draggedEl.parentElement !== originalParent && originalParent.insertBefore(draggedEl, originalNextSibling);
    }, toggleDropzoneHoverClass = (el, isActive) => {
      var _a2;
      let dropzone = (_a2 = el == null ? void 0 : el.closest) == null ? void 0 : _a2.call(el, dropzoneSelector);
      dropzone == null || dropzone.classList.toggle(dropzoneHoverClass, isActive);
    }, clearDropzoneHoverClasses = () => {
      document.querySelectorAll(dropzoneSelector).forEach((el) => el.classList.remove(dropzoneHoverClass));
    }, safely = (operation, onError) => {
      try {
        operation();
      } catch (error) {
        onError == null || onError(error);
      }
    }, isDragStartIgnoredTarget = (el, event) => {
      var _a2;
      let dragStartFilter = options.dragStartFilter;
      return typeof dragStartFilter == "function" ? !!dragStartFilter(el, event) : typeof dragStartFilter == "string" && dragStartFilter.trim() ? !!((_a2 = el == null ? void 0 : el.closest) != null && _a2.call(el, dragStartFilter)) : !1;
    }, reorderDraggedAgainstTarget = (target, clientX) => {
      if (!draggedEl || target === draggedEl || !isDraggable(target))
        return;
      let targetParent = target.parentElement;
      if (!targetParent || targetParent !== originalParent)
        return;
      let rect = target.getBoundingClientRect(), draggedRect = draggedEl.getBoundingClientRect(), targetOnRight = rect.left + rect.width / 2 > draggedRect.left + draggedRect.width / 2;
      if (targetOnRight ? clientX <= rect.right - draggedRect.width : clientX >= rect.left + draggedRect.width)
        return;
      let insertBefore = isRtl(targetParent) ? targetOnRight : !targetOnRight;
      targetParent.insertBefore(draggedEl, insertBefore ? target : target.nextSibling);
    }, isDraggable = (el) => el.matches(draggableSelector) && (!unorderableColumnCssClass || !el.classList.contains(unorderableColumnCssClass)), isFfLinux = typeof navigator != "undefined" && /firefox/i.test(navigator.userAgent) && /linux/i.test(navigator.userAgent), getColumnIds = () => headers.flatMap(
      (parent) => Array.from(parent.children).filter((el) => isDraggable(el)).map((el) => {
        var _a2;
        return (_a2 = el.dataset.id) != null ? _a2 : "";
      }).filter(Boolean)
    ), refreshDraggable = (parent) => {
      Array.from(parent.children).forEach((el) => {
        el.matches(draggableSelector) && (el.draggable = isDraggable(el) && !isFfLinux);
      });
    };
    headers.forEach(refreshDraggable);
    let autoScrollHandler = (e) => {
      e.clientX && e.clientY && updateAutoScroll(e.pageX);
    }, clearDropzoneTarget = () => dropzoneTargetActive = !1, clearFallbackGhost = () => {
      var _a2;
      (_a2 = dragGhost == null ? void 0 : dragGhost.parentElement) == null || _a2.removeChild(dragGhost), dragGhost = null;
    }, resetDragState = () => {
      draggedEl = null, originalParent = null, originalNextSibling = null, draggedColumnId = "", dragStartX = null, dragStartY = null, pointerDragCommitted = !1, canAutoScroll = !1, originalIds = [], clearDropzoneTarget(), clearDropzoneHoverClasses(), clearFallbackGhost();
    }, createFallbackGhost = (source, clientX, clientY) => {
      clearFallbackGhost();
      let rect = source.getBoundingClientRect();
      dragGhost = source.cloneNode(!0), dragGhost.classList.add("slick-header-column-drag-ghost"), dragGhost.style.width = `${rect.width}px`, dragGhost.style.height = `${rect.height}px`, dragGhost.style.opacity = "0.8", dragGhost.style.left = `${clientX}px`, dragGhost.style.top = `${clientY}px`, document.body.appendChild(dragGhost);
    }, updateFallbackGhost = (clientX, clientY) => {
      dragGhost && (dragGhost.style.left = `${clientX}px`, dragGhost.style.top = `${clientY}px`);
    }, onDropzoneDragEnter = (e) => {
      let target = e.target;
      draggedEl && isOverDropzone(target) && (dropzoneTargetActive = !0, toggleDropzoneHoverClass(target, !0), safely(() => {
        restoreDraggedToOriginalParent();
      }));
    }, onDropzoneDragLeave = (e) => {
      var _a2;
      let target = e.target, relatedTarget = (_a2 = e.relatedTarget) != null ? _a2 : e.clientX !== void 0 && e.clientY !== void 0 ? document.elementFromPoint(e.clientX, e.clientY) : null;
      isOverDropzone(target) && !isOverDropzone(relatedTarget) && (dropzoneTargetActive = !1, toggleDropzoneHoverClass(target, !1));
    };
    document.addEventListener("dragenter", onDropzoneDragEnter), document.addEventListener("dragleave", onDropzoneDragLeave);
    let onDragOver = (e) => {
      if (e.preventDefault(), isOverDropzone(e.target)) {
        dropzoneTargetActive = !0, toggleDropzoneHoverClass(e.target, !0), safely(() => {
          restoreDraggedToOriginalParent();
        });
        return;
      }
      clearDropzoneHoverClasses();
      let target = e.target.closest(draggableSelector);
      target && reorderDraggedAgainstTarget(target, e.clientX);
    }, finalizeDrag = (e) => {
      var _a2;
      let draggedHeader = draggedEl;
      draggedHeader == null || draggedHeader.classList.remove(dragActiveClass), stopAutoScroll(), document.removeEventListener("drag", autoScrollHandler);
      let droppedOnDropzone = dropzoneTargetActive;
      safely(
        () => {
          if (!droppedOnDropzone && e.clientX !== void 0 && e.clientY !== void 0) {
            let el = document.elementFromPoint(e.clientX, e.clientY);
            el && el.closest && el.closest(dropzoneSelector) && (droppedOnDropzone = !0);
          }
        },
        () => {
          droppedOnDropzone = !1;
        }
      ), droppedOnDropzone && draggedHeader && originalParent && originalParent.insertBefore(draggedHeader, originalNextSibling);
      let reorderedIds = getColumnIds();
      e.stopPropagation(), droppedOnDropzone && draggedHeader ? (_a2 = options.onDrop) == null || _a2.call(options, draggedHeader, e, draggedColumnId) : options.onDragEnd(reorderedIds, originalIds), resetDragState();
    }, onDragEnd = (e) => {
      if (!draggedEl) {
        stopAutoScroll(), document.removeEventListener("drag", autoScrollHandler);
        return;
      }
      finalizeDrag(e);
    }, onHeaderDrop = (e) => {
      e.preventDefault(), draggedEl && finalizeDrag(e);
    }, onStart = (e) => {
      var _a2, _b2, _c2, _d2, _e;
      let { clientX, clientY } = getPointerPos(e), eventTarget = e.target, cancelNativeDragIfNeeded = (evt) => {
        evt.type === "dragstart" && evt.preventDefault();
      };
      if (isDragStartIgnoredTarget(eventTarget, e)) {
        cancelNativeDragIfNeeded(e);
        return;
      }
      let target = eventTarget == null ? void 0 : eventTarget.closest(draggableSelector);
      if (!target || !isDraggable(target)) {
        cancelNativeDragIfNeeded(e);
        return;
      }
      if (draggedEl = target, draggedColumnId = (_a2 = target.dataset.id) != null ? _a2 : "", clearDropzoneTarget(), originalParent = target.parentElement, originalNextSibling = target.nextSibling, originalIds = getColumnIds(), canAutoScroll = (_c2 = (_b2 = options.canAutoScroll) == null ? void 0 : _b2.call(options, target)) != null ? _c2 : !0, e.type === "dragstart") {
        (_d2 = options.onDragStart) == null || _d2.call(options, target), target.classList.add(dragActiveClass);
        let de = e;
        if (de.dataTransfer && (de.dataTransfer.effectAllowed = "move", typeof de.dataTransfer.setData == "function" && de.dataTransfer.setData("text/plain", (_e = target.dataset.id) != null ? _e : ""), typeof de.dataTransfer.setDragImage == "function")) {
          let rect = target.getBoundingClientRect();
          de.dataTransfer.setDragImage(target, clientX - rect.left, clientY - rect.top);
        }
        canAutoScroll && document.addEventListener("drag", autoScrollHandler);
      } else
        dragStartX = clientX, dragStartY = clientY, pointerDragCommitted = !1, "touches" in e ? (document.addEventListener("touchmove", onPointerMove, { passive: !1 }), document.addEventListener("touchend", onPointerUp), document.addEventListener("touchcancel", onPointerUp)) : (document.addEventListener("mousemove", onPointerMove), document.addEventListener("mouseup", onPointerUp));
    }, onPointerMove = (e) => {
      var _a2, _b2;
      if (draggedEl && dragStartX !== null && dragStartY !== null) {
        let { clientX, clientY, pageX } = getPointerPos(e);
        if (!pointerDragCommitted) {
          let deltaX = Math.abs(clientX - dragStartX), deltaY = Math.abs(clientY - dragStartY);
          if (deltaX < DRAG_THRESHOLD && deltaY < DRAG_THRESHOLD)
            return;
          e.preventDefault(), (_a2 = options.onDragStart) == null || _a2.call(options, draggedEl), createFallbackGhost(draggedEl, clientX, clientY), draggedEl.classList.add(dragActiveClass), document.body.style.userSelect = "none", pointerDragCommitted = !0;
        }
        updateFallbackGhost(clientX, clientY), e.preventDefault(), canAutoScroll && updateAutoScroll(pageX);
        let elUnder = (() => {
          dragGhost && (dragGhost.style.display = "none");
          let el = document.elementFromPoint(clientX, clientY);
          return dragGhost && (dragGhost.style.display = ""), el;
        })();
        if (isOverDropzone(elUnder))
          dropzoneTargetActive = !0, toggleDropzoneHoverClass(elUnder, !0);
        else {
          dropzoneTargetActive = !1, clearDropzoneHoverClasses();
          let targetHeader = (_b2 = elUnder == null ? void 0 : elUnder.closest) == null ? void 0 : _b2.call(elUnder, draggableSelector);
          targetHeader && safely(() => {
            reorderDraggedAgainstTarget(targetHeader, clientX);
          });
        }
      }
    }, cleanupPointerListeners = () => {
      document.removeEventListener("mousemove", onPointerMove), document.removeEventListener("mouseup", onPointerUp), document.removeEventListener("touchmove", onPointerMove), document.removeEventListener("touchend", onPointerUp), document.removeEventListener("touchcancel", onPointerUp);
    }, onPointerUp = (e) => {
      var _a2;
      cleanupPointerListeners();
      let draggedHeader = draggedEl;
      draggedHeader == null || draggedHeader.classList.remove(dragActiveClass), stopAutoScroll();
      let { clientX, clientY } = getPointerPos(e), droppedOnDropzone = dropzoneTargetActive;
      safely(
        () => {
          var _a3;
          if (!droppedOnDropzone) {
            let el = document.elementFromPoint(clientX, clientY);
            (_a3 = el == null ? void 0 : el.closest) != null && _a3.call(el, dropzoneSelector) && (droppedOnDropzone = !0);
          }
        },
        () => {
          droppedOnDropzone = !1;
        }
      );
      let originalParentNode = originalParent, originalSiblingNode = originalNextSibling;
      droppedOnDropzone && draggedHeader && originalParentNode && safely(() => {
        originalParentNode.insertBefore(draggedHeader, originalSiblingNode);
      });
      let reorderedIds = getColumnIds();
      pointerDragCommitted && droppedOnDropzone && draggedHeader ? (_a2 = options.onDrop) == null || _a2.call(options, draggedHeader, e, draggedColumnId) : pointerDragCommitted && options.onDragEnd(reorderedIds, originalIds), resetDragState(), document.body.style.userSelect = "";
    };
    for (let parent of headers)
      parent.addEventListener("dragstart", onStart), parent.addEventListener("dragover", onDragOver), parent.addEventListener("dragend", onDragEnd), parent.addEventListener("drop", onHeaderDrop), isFfLinux && parent.addEventListener("mousedown", onStart, !0), parent.addEventListener("touchstart", onStart, { passive: !1 });
    function destroy() {
      for (let parent of headers)
        parent.removeEventListener("dragstart", onStart), parent.removeEventListener("dragover", onDragOver), parent.removeEventListener("dragend", onDragEnd), parent.removeEventListener("drop", onHeaderDrop), isFfLinux && parent.removeEventListener("mousedown", onStart, !0), parent.removeEventListener("touchstart", onStart);
      document.removeEventListener("drag", autoScrollHandler), cleanupPointerListeners(), document.removeEventListener("dragenter", onDropzoneDragEnter), document.removeEventListener("dragleave", onDropzoneDragLeave), stopAutoScroll(), resetDragState(), headers.forEach(
        (parent) => Array.from(parent.querySelectorAll(draggableSelector)).forEach((el) => {
          el.draggable = !1, el.classList.remove(dragActiveClass);
        })
      );
    }
    return { destroy };
  }
  function setupDropzonePillDrag(options) {
    var _a, _b, _c, _d;
    let { dropzoneElm } = options, itemSelector = (_a = options.itemSelector) != null ? _a : ".slick-dropped-grouping", draggingCssClass = (_b = options.draggingCssClass) != null ? _b : "", DRAG_THRESHOLD = 5, userAgent = (_d = (_c = typeof window != "undefined" ? window.navigator : navigator) == null ? void 0 : _c.userAgent) != null ? _d : "", isFfLinux = /firefox/i.test(userAgent) && /linux/i.test(userAgent), draggedPill = null, fallbackActive = !1, dragStartX = null, dragStartY = null, onDragStart = (e) => {
      var _a2;
      let pill = e.target.closest(itemSelector);
      if (pill && (draggedPill = pill, e.dataTransfer && (e.dataTransfer.effectAllowed = "move", typeof e.dataTransfer.setData == "function" && e.dataTransfer.setData("text/plain", (_a2 = pill.dataset.id) != null ? _a2 : ""), typeof e.dataTransfer.setDragImage == "function"))) {
        let rect = pill.getBoundingClientRect();
        e.dataTransfer.setDragImage(pill, e.clientX - rect.left, e.clientY - rect.top);
      }
    }, onDragOver = (e) => {
      e.preventDefault();
      let target = e.target.closest(itemSelector);
      if (draggedPill && target && target !== draggedPill) {
        let rect = target.getBoundingClientRect(), insertBefore = isRtl(dropzoneElm) ? e.clientX > rect.left + rect.width / 2 : e.clientX < rect.left + rect.width / 2;
        dropzoneElm.insertBefore(draggedPill, insertBefore ? target : target.nextSibling);
      }
    }, onDragEnd = () => {
      var _a2;
      if (draggedPill) {
        let currentPill = draggedPill;
        draggingCssClass && currentPill.classList.remove(draggingCssClass), draggedPill = null, fallbackActive = !1, (_a2 = options.onPillDragEnd) == null || _a2.call(options, currentPill);
      }
    }, onDragEnter = (e) => {
      var _a2;
      draggedPill || (_a2 = options.onColumnDragEnter) == null || _a2.call(options, e), e.preventDefault();
    }, onDragLeave = (e) => {
      var _a2;
      draggedPill || (_a2 = options.onColumnDragLeave) == null || _a2.call(options, e);
    }, onDrop = (e) => {
      var _a2, _b2;
      if (e.preventDefault(), !draggedPill) {
        let columnDataId = (_a2 = e.dataTransfer) == null ? void 0 : _a2.getData("text/plain");
        columnDataId && ((_b2 = options.onColumnDrop) == null || _b2.call(options, columnDataId, e));
      }
    }, onPointerDown = (e) => {
      let pill = e.target.closest(itemSelector);
      pill && (dragStartX = getPointerPos(e).clientX, dragStartY = getPointerPos(e).clientY, draggedPill = pill, draggingCssClass && pill.classList.add(draggingCssClass), document.body.style.userSelect = "none", "touches" in e ? (document.addEventListener("touchmove", onPointerMove, { passive: !1 }), document.addEventListener("touchend", onPointerUp), document.addEventListener("touchcancel", onPointerUp)) : (document.addEventListener("mousemove", onPointerMove), document.addEventListener("mouseup", onPointerUp)));
    }, onPointerMove = (e) => {
      var _a2;
      if (draggedPill && dragStartX !== null && dragStartY !== null) {
        let { clientX, clientY } = getPointerPos(e);
        if (!fallbackActive) {
          let deltaX = Math.abs(clientX - dragStartX), deltaY = Math.abs(clientY - dragStartY);
          if (deltaX < DRAG_THRESHOLD && deltaY < DRAG_THRESHOLD)
            return;
          e.preventDefault(), fallbackActive = !0;
        }
        if (fallbackActive) {
          e.preventDefault();
          let target = (_a2 = document.elementFromPoint(clientX, clientY)) == null ? void 0 : _a2.closest(itemSelector);
          if (target && target !== draggedPill && dropzoneElm.contains(target)) {
            let rect = target.getBoundingClientRect(), insertTarget = (isRtl(dropzoneElm) ? clientX > rect.left + rect.width / 2 : clientX < rect.left + rect.width / 2) ? target : target.nextSibling;
            draggedPill.parentElement === dropzoneElm && insertTarget !== draggedPill && dropzoneElm.insertBefore(draggedPill, insertTarget);
          }
        }
      }
    }, cleanupPointerListeners = () => {
      document.removeEventListener("mousemove", onPointerMove), document.removeEventListener("mouseup", onPointerUp), document.removeEventListener("touchmove", onPointerMove), document.removeEventListener("touchend", onPointerUp), document.removeEventListener("touchcancel", onPointerUp);
    }, onPointerUp = () => {
      var _a2;
      cleanupPointerListeners();
      let currentPill = draggedPill;
      currentPill && draggingCssClass && currentPill.classList.remove(draggingCssClass), draggedPill = null, dragStartX = null, dragStartY = null, fallbackActive = !1, document.body.style.userSelect = "", currentPill && ((_a2 = options.onPillDragEnd) == null || _a2.call(options, currentPill));
    };
    dropzoneElm.addEventListener("dragstart", onDragStart), dropzoneElm.addEventListener("dragover", onDragOver), dropzoneElm.addEventListener("dragend", onDragEnd), dropzoneElm.addEventListener("dragenter", onDragEnter), dropzoneElm.addEventListener("dragleave", onDragLeave), dropzoneElm.addEventListener("drop", onDrop), isFfLinux && dropzoneElm.addEventListener("mousedown", onPointerDown), dropzoneElm.addEventListener("touchstart", onPointerDown, { passive: !1 });
    function destroy() {
      dropzoneElm.removeEventListener("dragstart", onDragStart), dropzoneElm.removeEventListener("dragover", onDragOver), dropzoneElm.removeEventListener("dragend", onDragEnd), dropzoneElm.removeEventListener("dragenter", onDragEnter), dropzoneElm.removeEventListener("dragleave", onDragLeave), dropzoneElm.removeEventListener("drop", onDrop), dropzoneElm.removeEventListener("touchstart", onPointerDown), isFfLinux && dropzoneElm.removeEventListener("mousedown", onPointerDown), cleanupPointerListeners(), draggedPill = null, dragStartX = null, dragStartY = null, fallbackActive = !1;
    }
    return { destroy };
  }
  window.Slick && Utils.extend(Slick, {
    Draggable,
    MouseWheel,
    reconcileColumnOrder,
    Resizable,
    setupColumnReorderDrag,
    setupDropzonePillDrag
  });
})();
//# sourceMappingURL=slick.interactions.js.map
